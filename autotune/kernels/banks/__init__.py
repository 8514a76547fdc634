"""Knowledge banks, through which the vendor's operators take tuned tilings."""
