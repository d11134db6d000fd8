package dev.moonbrew.lua.compiler;

import java.util.List;

/** Writes the instructions that make, read and write tables, and the fields of strings and userdata. */
final class TableEmitter {
    /** As in {@code values/table.js}. */
    private static final int INLINE_SLOTS = 8;

    private static final int MAX_SEQUENCE = 1 << 26;

    private final Output out;
    private final CallEmitter calls;

    TableEmitter(Output out, CallEmitter calls) {
        this.out = out;
        this.calls = calls;
    }

    /** Whether a nil from this table is final. */
    static String lacksIndex(String table) {
        return "(" + table + ".meta===null||" + table + ".meta.shape.indexSlot<0)";
    }

    private static String lacksNewIndex(String table) {
        return "(" + table + ".meta===null||" + table + ".meta.shape.newindexSlot<0)";
    }

    private static String slot(String table, int slot) {
        return table + (slot < INLINE_SLOTS ? ".s" + slot : ".more[" + (slot - INLINE_SLOTS) + "]");
    }

    void initField(Instruction in) {
        out.line(slot("r" + in.a(), in.b()) + "=" + out.boxed(in.c()) + ";");
    }

    void setList(Instruction in) {
        String table = "r" + in.a();
        String values = out.boxed(in.a() + 1, in.count());
        if (in.open()) {
            out.line(table + ".setList(" + in.c() + ",openItems([" + values + "]));");
            return;
        }
        // The extra nil gives the array the one layout that all sequences have: see newItems.
        out.line("t=[" + values + ",undefined];t.pop();");
        if (in.c() == 0) {
            out.line("if(" + table + ".hash===null&&" + table + ".items===EMPTY&&t[" + (in.count() - 1)
                    + "]!==undefined)" + table + ".items=t;else");
        }
        out.line(table + ".setList(" + in.c() + ",t);");
    }

    void getField(Instruction in, Plan plan) {
        String target = out.boxed(in.b());
        if (plan.form == Plan.Form.GENERIC || !(in.site() instanceof Site.Field site)) {
            out.mark();
            out.line("r" + in.a() + "=getField(" + target + "," + out.reference(in.c()) + ",callNow);");
            return;
        }
        if (site.pinned() >= 0) {
            String table = out.reference(site.pinned());
            out.exitIf(target + "!==" + table + "||(t=" + slot(table, site.pinnedSlot()) + ")===undefined");
        } else {
            out.line("found:{");
            site.members().forEach(member -> getMember(target, member));
            if (in.has(Instruction.MISS)) {
                out.line("if((t=peekField(" + target + "," + out.reference(in.c()) + "))!==null)break found;");
            } else {
                lookUp(target, site.holders(), 0);
            }
            out.line(out.exit() + "}");
        }
        out.line("r" + in.a() + "=t;");
    }

    private void getMember(String target, Site.Member member) {
        out.line("if(" + target + "?.userClass===" + out.reference(member.userClass()) + "){");
        Site.Binding getter = member.accessor();
        if (getter == null) {
            out.line("t=" + out.reference(member.method()) + ";");
        } else {
            out.mark();
            out.line("if((t=" + calls.enter(getter, target + ".host") + ")===null)t=results[0];");
        }
        out.line("break found}");
    }

    /** Retraces each lookup that was seen, checking every shape on the way, so that no change elsewhere can outdate it. */
    private void lookUp(String target, List<Site.Holder> holders, int step) {
        String meta = "m" + step;
        for (Site.Holder holder : holders) {
            boolean string = holder.shape() < 0;
            out.line("if("
                    + (string
                            ? "typeof " + target + "===\"string\""
                            : target + "?.shape===" + out.reference(holder.shape()))
                    + "){");
            if (holder.slot() >= 0) {
                out.line("if((t=" + slot(target, holder.slot()) + ")!==undefined)break found;");
            }
            if (holder.ends() || !holder.links().isEmpty()) {
                out.line("const " + meta + "=" + (string ? "vm.state.stringMeta" : target + ".meta") + ";");
            }
            if (holder.ends()) {
                out.line("if(" + meta + "===null){t=undefined;break found}");
            }
            for (Site.Link link : holder.links()) {
                out.line("if(" + meta + "?.shape===" + out.reference(link.shape()) + "){");
                if (link.indexSlot() < 0) {
                    out.line("t=undefined;break found");
                } else {
                    out.line("const h" + step + "=" + slot(meta, link.indexSlot()) + ";");
                    lookUp("h" + step, link.holders(), step + 1);
                }
                out.line("}");
            }
            out.line("}");
        }
    }

    void setField(Instruction in, Plan plan) {
        String target = out.boxed(in.a());
        String value = out.boxed(in.c());
        if (plan.form == Plan.Form.GENERIC || !(in.site() instanceof Site.Field site)) {
            out.mark();
            out.line("setField(" + target + "," + out.reference(in.b()) + "," + value + ",callNow);");
        } else if (!site.members().isEmpty()) {
            calls.assignProperty(in, site.members().get(0));
        } else if (site.pinned() >= 0) {
            String table = out.reference(site.pinned());
            String slot = slot(table, site.pinnedSlot());
            out.exitIf(target + "!==" + table + "||" + slot + "===undefined");
            out.line(slot + "=" + value + ";");
        } else if (in.has(Instruction.MISS)) {
            out.exitIf("!pokeField(" + target + "," + out.reference(in.b()) + "," + value + ")");
        } else {
            site.stores().forEach(store -> store(target, store, value));
            out.line(out.exit());
        }
    }

    private void store(String target, Site.Store store, String value) {
        String slot = slot(target, store.slot());
        String test = "if(" + target + "?.shape===" + out.reference(store.shape()) + "&&";
        if (store.grown() < 0) {
            out.line(
                    test + "(" + slot + "!==undefined||" + lacksNewIndex(target) + "))" + slot + "=" + value + ";else");
            return;
        }
        String grown = out.reference(store.grown());
        String add = store.slot() < INLINE_SLOTS
                ? "{" + target + ".shape=" + grown + ";" + slot + "=" + value + "}"
                : target + ".addSlot(" + grown + "," + value + ");";
        out.line(test + lacksNewIndex(target) + ")" + add + "else");
    }

    void getIndex(Instruction in, Plan plan) {
        String table = out.boxed(in.b());
        String key = out.boxed(in.c());
        if (plan.form == Plan.Form.GENERIC) {
            out.mark();
            out.line("t=getIndex(" + table + "," + key + ",callNow);");
        } else if (plan.form == Plan.Form.INT && !in.has(Instruction.MISS)) {
            out.exitIf("(t=" + table + "?.items?.[" + key + "-1])===undefined");
        } else {
            out.exitIf("(t=" + table + "?.items)===undefined");
            String read = plan.form == Plan.Form.INT
                    ? key + ">0&&" + key + "<=t.length?t[" + key + "-1]:" + table + ".getHashed(" + key + ")"
                    : table + ".get(" + key + ")";
            out.exitIf("(t=" + read + ")===undefined&&!" + lacksIndex(table));
        }
        out.line("r" + in.a() + "=t;");
    }

    void setIndex(Instruction in, Plan plan) {
        String table = out.boxed(in.a());
        String key = out.boxed(in.b());
        String value = out.boxed(in.c());
        if (plan.form == Plan.Form.GENERIC) {
            out.mark();
            out.line("setIndex(" + table + "," + key + "," + value + ",callNow);");
            return;
        }
        String unfit = "(t=" + table + "?.items)===undefined||!" + lacksNewIndex(table);
        if (plan.form != Plan.Form.INT) {
            out.exitIf(unfit + "||(u=" + key + ")===undefined||u!==u");
            out.line(table + ".set(u," + value + ");");
            return;
        }
        String present = out.nullable(in.c()) ? "&&" + value + "!==undefined" : "";
        String inside = key + ">0&&" + key + "<=t.length" + present;
        if (!in.has(Instruction.MISS | Instruction.APPEND)) {
            out.exitIf(unfit + "||!(" + inside + ")");
            out.line("t[" + key + "-1]=" + value + ";");
            return;
        }
        out.exitIf(unfit);
        out.line("u=" + value + ";if(" + inside + ")t[" + key + "-1]=u;else");
        if (in.has(Instruction.APPEND)) {
            out.line("if(" + key + "===t.length+1&&t!==EMPTY&&" + key + "<" + MAX_SEQUENCE + "&&" + table
                    + ".hash===null" + present + ")t.push(u);else");
        }
        out.line(table + ".setInteger(" + key + ",u);");
    }

    void length(Instruction in, Plan plan) {
        String target = out.boxed(in.b());
        String result = "r" + in.a();
        if (plan.form == Plan.Form.GENERIC) {
            out.mark();
            out.line(result + "=lengthOf(" + target + ",callNow);");
        } else if (plan.form == Plan.Form.STRING) {
            out.exitIf("typeof " + target + "!==\"string\"");
            out.line(result + "=" + target + ".length;");
        } else {
            String overridden = in.has(Instruction.MISS) ? ".meta?.getNamed(LEN)!==undefined" : ".meta!==null";
            out.exitIf("(t=" + target + "?.items)===undefined||" + target + overridden);
            out.line(result + "=t.length;");
        }
    }
}
