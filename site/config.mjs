// VitePress's settings for the manual. Its contents are the README's table.
import fs from "node:fs";
import path from "node:path";
import { linkTo, placeOf } from "./samples.mjs";

/** @typedef {import("./samples.mjs").Fence} Fence */

/** The folder of the gallery on its host, with a slash at each end. */
const gallery = process.env.MOONBREW_SITE_BASE ?? "/";

const sidebar = [...fs.readFileSync("../README.md", "utf8").matchAll(/^\| ([^|]+) \| (\[.*docs\/.*) \|$/gm)].map(([, text, links]) => ({
  text,
  items: [...links.matchAll(/\[(.+?)\]\((.+?)\.md\)/g)].map(([, title, page]) => ({ text: title, link: `/${page}` })),
}));

/** @typedef {(tokens: (Fence & { type: string })[], index: number, options: unknown, env: { relativePath?: string }, self: unknown) => string} Rule */

/** Puts a file's path above each sample, and a link to the playground. @param {{ renderer: { rules: Record<string, Rule> }, utils: { escapeHtml: (text: string) => string } }} markdown */
function captions({ renderer: { rules }, utils: { escapeHtml } }) {
  const { fence } = rules;
  rules.fence = (tokens, index, options, env, self) => {
    const token = tokens[index];
    const link = linkTo(token, tokens.filter(({ type }) => type === "fence"), path.basename(env.relativePath ?? ""));
    const name = placeOf(token).path;
    const parts = [name && `<code>${escapeHtml(name)}</code>`, link && `<a target="_blank" href="${escapeHtml(`${gallery}playground.html#${link}`)}">Open in the playground</a>`];
    return (name || link ? `<p v-pre>${parts.filter(Boolean).join(" ")}</p>` : "") + fence(tokens, index, options, env, self);
  };
  // Vue would read {{ }} in a Lua table as its own.
  rules.code_inline = (tokens, index) => `<code v-pre>${escapeHtml(tokens[index].content)}</code>`;
}

export default {
  title: "Moonbrew",
  description: "The manual of a Lua game engine for the web",
  base: `${gallery}manual/`,
  // The manual's tests follow its links, some of which lead to files that are no pages.
  ignoreDeadLinks: true,
  markdown: { attrs: { disable: true }, config: captions },
  themeConfig: { sidebar, search: { provider: "local" }, nav: [{ text: "Gallery", link: "/../", target: "_self" }] },
};
