// Makes the architecture switch lead to the twin of the chosen variant, and says so where there is none.
"use strict";
{
  const notice = document.querySelector("#notice"); // only the pages of one instruction have it
  const links = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".archs a"))];
  const plain = links.map(({ href, title, className }) => ({ href, title, className }));

  /** Points the switch at a variant's twins. Where there is none, the address says what was asked for. */
  const followAddress = () => {
    const variant = document.getElementById(location.hash.slice(1))?.closest(".variant");
    variant?.querySelector("details")?.setAttribute("open", "");
    const twins = variant?.getAttribute("data-twins")?.split(" ");
    const heading = variant?.querySelector("h2")?.textContent?.trim() ?? "";
    links.forEach((link, i) => {
      Object.assign(link, plain[i]);
      const lacksInstruction = link.matches(".missing");
      if (twins && twins[i] !== "-") {
        link.hash = twins[i];
      } else if (variant || lacksInstruction) {
        const asked = { from: site.arch, anchor: variant?.id ?? "", variant: lacksInstruction ? "" : heading };
        link.search = String(new URLSearchParams(Object.entries(asked).filter(([, value]) => value)));
        if (!lacksInstruction) Object.assign(link, { className: "missing", title: `${link.title} lacks ${heading}` });
      }
    });
  };

  /** Says what the reader came for, and leads back to it. @param {HTMLElement} notice @param {URLSearchParams} asked */
  const offerWayBack = (notice, asked) => {
    const from = site.archs.indexOf(asked.get("from") ?? "");
    if (from < 0 || plain[from].className === "missing") return;
    const back = Object.assign(document.createElement("a"), { href: plain[from].href, id: "back" });
    Object.assign(back, { hash: asked.get("anchor") ?? "", textContent: `Back to ${site.archs[from]}` });
    notice.append(asked.has("variant") ? `${site.arch} has no ${asked.get("variant")}. ` : "", back);
    notice.hidden = false;
  };

  if (notice instanceof HTMLElement) {
    const asked = new URLSearchParams(location.search);
    offerWayBack(notice, asked);
    if (document.querySelector(".variant")) {
      addEventListener("hashchange", followAddress);
      followAddress();
    } else {
      // On the page of an absent instruction, what was asked for travels on.
      for (const link of links) {
        if (link.matches(".missing")) link.search = location.search;
        else if (site.archs[links.indexOf(link)] === asked.get("from")) link.hash = asked.get("anchor") ?? "";
      }
    }
  }
}
