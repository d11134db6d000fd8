/**
 * Styles are set on each element, so none reaches the page around it and no style policy objects.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {string} style @param {string} [text]
 */
export function add(parent, tag, style, text = "") {
  const element = document.createElement(tag);
  element.style.cssText = `all:revert;box-sizing:border-box;${style}`;
  element.textContent = text;
  parent.append(element);
  return element;
}
