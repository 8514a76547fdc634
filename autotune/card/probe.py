"""Prints the name of the first visible card: python probe.py PATH/libascendcl.so

It is a program of its own, because the runtime needs CANN's environment from its start, and holds on to the card.
"""

import ctypes
import sys


def main() -> None:
    try:
        acl = ctypes.CDLL(sys.argv[1])
    except OSError as error:
        sys.exit(f"CANN's runtime does not load; is the driver installed, and set_env.sh sourced? {error}")
    acl.aclrtGetSocName.restype = acl.aclGetRecentErrMsg.restype = ctypes.c_char_p
    for call, argument in (("aclInit", None), ("aclrtSetDevice", 0)):
        if status := getattr(acl, call)(argument):
            sys.exit(f"{call} returned {status}. {(acl.aclGetRecentErrMsg() or b'').decode(errors='replace')}")
    print("soc:", (acl.aclrtGetSocName() or b"").decode(errors="replace"), flush=True)
    acl.aclrtResetDevice(0)
    acl.aclFinalize()


if __name__ == "__main__":
    main()
