// Goes to the comparison of the two chosen architectures, which has the older one first.
"use strict";
{
  const form = site.element("#pair", HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const chosen = [...form.querySelectorAll("select")].map((select) => select.value);
    const pair = site.archs.filter((arch) => chosen.includes(arch));
    if (pair.length === 2) location.href = `${pair.join("-")}.html${location.search}`;
  });
  form.addEventListener("change", () => {
    const [first, second] = form.querySelectorAll("select");
    second.setCustomValidity(first.value === second.value ? "Choose two different architectures." : "");
  });
}
