// A click on a heading sorts by its column, and another reverses the order. Empty cells stay last.
const words = new Intl.Collator("en", { numeric: true });
for (const heading of document.querySelectorAll(".sortable th")) {
  heading.addEventListener("click", () => {
    const isNumber = heading.classList.contains("number");
    const descending = heading.ariaSort ? heading.ariaSort === "ascending" : isNumber;
    for (const other of heading.parentNode.cells) other.ariaSort = null;
    heading.ariaSort = descending ? "descending" : "ascending";
    const body = heading.closest("table").tBodies[0];
    const keyed = Array.from(body.rows, (row) => {
      const text = row.cells[heading.cellIndex].textContent;
      return { row, text, value: parseFloat(text.replaceAll(",", "")) };
    });
    const order = (a, b) => (isNumber ? a.value - b.value : words.compare(a.text, b.text));
    keyed.sort((a, b) => !a.text - !b.text || (descending ? order(b, a) : order(a, b)));
    body.replaceChildren();
    for (const { row } of keyed) body.append(row);
  });
}
