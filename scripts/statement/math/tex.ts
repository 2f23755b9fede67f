// One spelling for each symbol, out of the many that TeX and Unicode have.

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\\(?:[hv]space|(?:text)?color|phantom)\s*\{[^{}]*\}/g, " "],
  [/\\(?:math[a-z]{2}|text[a-z]{0,2}|operatorname|boldsymbol|rm|it|bf|tt)\s*\{([^{}]*)\}/g, "$1"],
  [/\{\s*\\(?:rm|it|bf|tt)\s+([^{}]*)\}/g, "$1"],
  [/\\(?:left|right|[bB]igg?[lr]?|displaystyle|limits|rm|it|bf|tt)(?![a-z])/g, ""],
  [/\\[lcvd]?dots(?:[cb](?![\w'])| ?\.+)?|\.{2,}|[⋯⋮‥︙]|・{2,}|·{2,}/g, "…"],
  [/\\not\s*\\in(?![a-z])|\\notin/g, "∉"],
  [/\\not\s*=|\\neq|\\ne(?![a-z])|!=/g, "≠"],
  [/\\leq(?:q|slant)?|\\le(?![a-z])|≦|<=/g, "≤"],
  [/\\geq(?:q|slant)?|\\ge(?![a-z])|≧|>=/g, "≥"],
  [/\\lt/g, "<"],
  [/\\gt/g, ">"],
  [/\\in(?![a-z])/g, "∈"],
  [/\\(?:implies|Rightarrow|Longrightarrow)/g, "⇒"],
  [/\\(?:times|cdot|ast)|[×·⋅]/g, "*"],
  [/\\[dt]?frac/g, "÷"],
  [/\\sum|Σ/g, "∑"],
  [/\\(min|max)/g, " $1"],
  [/\\[lr]?vert|\\mid/g, "|"],
  [/\\\{|\\lbrace/g, "⟨"],
  [/\\\}|\\rbrace/g, "⟩"],
  [/\\ell/g, "l"],
  [/\\q?quad|\\[ ,;:!]|\\$|~/g, " "],
  [/[−–]/g, "-"],
  [/\s+/g, " "],
  [/ ?([_^]) ?/g, "$1"],
  [/(?<=\d)(?:\{,\}(?=\d{3})|[, ](?=000))/g, ""],
];

/** One line of TeX in plain symbols. `÷{a}{b}` is a fraction, and `⟨a, b⟩` a set. */
export function plainMath(tex: string): string {
  const text = tex.replaceAll("²", "^2").normalize("NFKC");
  return SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), text).trim();
}
