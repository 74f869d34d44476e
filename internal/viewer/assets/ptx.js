// Finds a PTX instruction among the recorded ones. It is the twin of find.go and name.go in package lowering, which
// explain it and supply the rules; a test holds the two to the same answers.
"use strict";
{
  /** @typedef {{instruction: string, types: string[], modifiers: string[]}} Name */
  /** @typedef {{cost: number, lacks: string[]}} Difference */

  const cost = {
    essential: 1000, extraEssential: 500, type: 200, otherWidth: 100, modifier: 20, otherSign: 10, otherNumber: 8,
    alikeType: 2, extra: 1,
  };
  const lead = /^(\s|["{]|\\[nt]|(__)?asm(__)?\s*((__)?volatile(__)?\s*)?\(|[\w$]+:\s|@\S+)*/;

  /** @param {PTXRules} rules @param {string} line @returns {Name} */
  const parse = (rules, line) => {
    const lower = line.toLowerCase();
    let [instruction, ...parts] = lower.replace(lead, "").split(/[^\w.:]/, 1)[0].split(".");
    const special = lower.match(rules.special)?.[0];
    if (special && (instruction === "" || instruction === "mov")) {
      [instruction, parts] = ["mov", [...parts, ...special.split(".")]];
    }
    parts = parts.map((part) => (Object.hasOwn(rules.same, part) ? rules.same[part] : part)).filter(Boolean);
    const { types = [], modifiers = [] } = Object.groupBy(parts, (part) => (part.match(rules.type) ? "types" : "modifiers"));
    return { instruction, types, modifiers };
  };

  /** @param {PTXRules} rules @param {Name} wanted @param {Name} has @returns {Difference} */
  const compareModifiers = (rules, wanted, has) => {
    const isEssential = (/** @type {string} */ part) => part[0] === "%" || rules.essential.includes(part);
    const withoutDigits = (/** @type {string} */ part) => part.replace(/\d/g, "");
    const extra = has.modifiers.filter((part) => !wanted.modifiers.includes(part));
    const lacks = [];
    let sum = cost.extra * extra.length + (extra.some(isEssential) && wanted.types.length > 0 ? cost.extraEssential : 0);
    for (const part of wanted.modifiers.filter((each) => !has.modifiers.includes(each))) {
      const whole = isEssential(part) ? cost.essential : cost.modifier;
      if (has.modifiers.some((other) => `::${other}::`.includes(`::${part}::`))) {
        sum += whole / 4;
        continue;
      }
      lacks.push(part);
      if (has.modifiers.some((other) => withoutDigits(other) === withoutDigits(part))) sum += cost.otherNumber;
      else sum += has.modifiers.some((other) => other.startsWith(part)) ? whole / 2 : whole;
    }
    return { cost: sum, lacks };
  };

  /** @param {string} a @param {string} b @param {boolean} mover */
  const alike = (a, b, mover) => {
    const width = a.slice(1);
    if (width !== b.slice(1) || !/^\d+$/.test(width)) return false;
    if (width === "8" || width === "16") return (mover && a[0] !== "s" && b[0] !== "s") || (a[0] === "b" && b[0] === "u");
    return mover || (a[0] === "b" && b[0] !== "f") || b[0] === "b";
  };

  /** @param {PTXRules} rules @param {Name} wanted @param {Name} has @returns {Difference} */
  const compareTypes = (rules, wanted, has) => {
    const mover = rules.movers.includes(has.instruction);
    const lacks = [];
    let sum = cost.extra * Math.max(0, has.types.length - wanted.types.length);
    let rest = has.types;
    for (const [i, part] of wanted.types.entries()) {
      const reach = rest.slice(0, Math.max(0, rest.length - (wanted.types.length - i)) + 1);
      let at = reach.indexOf(part);
      if (at < 0) {
        at = reach.findIndex((other) => alike(part, other, mover));
        sum += cost.alikeType;
      }
      if (at < 0) {
        lacks.push(part);
        if (reach.includes(part.replace(/[su]/, (sign) => (sign === "s" ? "u" : "s")))) sum += cost.otherSign;
        else sum += mover ? cost.otherWidth : cost.type;
      }
      rest = rest.slice(Math.max(0, at) + 1);
    }
    return { cost: sum, lacks };
  };

  globalThis.findPTX = (rules, entries, query) => {
    const wanted = parse(rules, query);
    const ranked = entries.flatMap((entry) => {
      if (!entry.key.startsWith(wanted.instruction)) return [];
      const has = parse(rules, entry.key);
      const [modifiers, types] = [compareModifiers(rules, wanted, has), compareTypes(rules, wanted, has)];
      const match = { entry, cost: modifiers.cost + types.cost, lacks: [...modifiers.lacks, ...types.lacks] };
      return has.instruction === wanted.instruction && match.cost < cost.essential ? [match] : [];
    });
    return ranked.sort((a, b) => a.cost - b.cost).filter((match, i) => i === 0 || match.lacks.length === 0);
  };
}
