package dev.moonbrew.lua.compiler;

import static dev.moonbrew.lua.compiler.TableEmitter.lacksNewIndex;

import java.util.List;

/** Writes the instructions that read and write the named fields of tables, strings and userdata. */
final class FieldEmitter {
    /** As in {@code values/table.js}. */
    private static final int INLINE_SLOTS = 8;

    private final Output out;
    private final CallEmitter calls;
    private final KnownShapes shapes;

    FieldEmitter(Output out, CallEmitter calls, KnownShapes shapes) {
        this.out = out;
        this.calls = calls;
        this.shapes = shapes;
    }

    private static String slot(String table, int slot) {
        return table + (slot < INLINE_SLOTS ? ".s" + slot : ".more[" + (slot - INLINE_SLOTS) + "]");
    }

    /** The test of a table's shape. {@code operand} is its register, or negative. */
    private String hasShape(String table, int operand, int shape) {
        return shapes.has(operand, shape) ? "true" : Output.holds(table, "shape", out.reference(shape));
    }

    void initField(Instruction in) {
        out.line(slot("r" + in.a(), in.b()) + "=" + out.boxed(in.c()) + ";");
    }

    void getField(Instruction in, Plan plan) {
        String target = out.boxed(in.b());
        if (plan.form == Plan.Form.GENERIC || !(in.site() instanceof SiteProfile.Field site)) {
            out.operate("getField(" + target + "," + out.reference(in.c()), in.a());
            return;
        }
        // A lookup leaves by "found" with a Lua value in t, by "done" with a double in the result, or by "miss".
        out.line("done:{miss:{found:{");
        if (site.pinned() >= 0) {
            String table = out.reference(site.pinned());
            out.line("if(" + target + "===" + table + "){");
            readSlot(in, plan, table, site.pinnedSlot());
            out.line("}");
        } else {
            site.members().forEach(member -> getMember(in, plan, target, member));
            if (in.has(Instruction.MISS)) {
                out.line("if((t=peekField(" + target + "," + out.reference(in.c()) + "))!==null)break found;");
            } else {
                lookUp(in, plan, target, site.holders(), 0);
                if (site.holders().size() == 1 && site.members().isEmpty()) {
                    shapes.learn(in.b(), site.holders().get(0).shape());
                }
            }
        }
        out.line("break miss}");
        if (plan.form == Plan.Form.PLAIN) {
            out.line("r" + in.a() + "=t;");
        } else {
            out.unboxNumber("t", in.a(), plan.form == Plan.Form.FLOAT, "break miss");
        }
        out.line("break done}" + out.exit() + "}");
    }

    /** Tries the shapes of metatable that were seen first: the whole lookup would use up what the browser is willing to inline. */
    void getMetamethod(Instruction in) {
        String left = out.boxed(in.b());
        String result = "r" + in.a();
        if (in.site() instanceof SiteProfile.Field site) {
            out.line("t=" + left + "?.meta??undefined;");
            for (SiteProfile.Holder holder : site.holders()) {
                if (holder.slot() >= 0) {
                    out.line("if(" + Output.holds("t", "shape", out.reference(holder.shape())) + ")" + result + "="
                            + slot("t", holder.slot()) + "??undefined;else");
                }
            }
        }
        out.line(result + "=operatorOf(" + left + "," + out.boxed(in.c()) + "," + result + ");");
    }

    /** Ends a lookup with a double. */
    private String foundFloat(Instruction in, Plan plan, String value) {
        if (plan.form == Plan.Form.PLAIN) {
            return "{t=float(" + value + ");break found}";
        }
        String kind = plan.form == Plan.Form.NUMBER ? out.second(in.a()) + "=true;" : "";
        return "{r" + in.a() + "=" + value + ";" + kind + "break done}";
    }

    /** Ends a lookup unless the slot is nil. */
    private void readSlot(Instruction in, Plan plan, String table, int slot) {
        out.line("if((t=" + slot(table, slot) + ")===null)"
                + (in.has(Instruction.UNBOXED)
                        ? foundFloat(in, plan, table + ".floats[" + slot + "]")
                        : "break miss;"));
        out.line("if(t!==undefined)break found;");
    }

    private void getMember(Instruction in, Plan plan, String target, SiteProfile.Member member) {
        out.line("if(" + Output.holds(target, "userClass", out.reference(member.userClass())) + "){");
        SiteProfile.Binding getter = member.accessor();
        if (getter == null) {
            out.line("t=" + out.reference(member.method()) + ";");
        } else if (getter.givesHeld()) {
            out.line("t=" + target + ".held;");
        } else if (getter.direct() >= 0) {
            out.line(foundFloat(in, plan, out.reference(getter.direct()) + ".get(" + target + ".host)"));
        } else {
            out.mark();
            out.line("if((t=" + calls.enter(getter, target + ".host") + ")===null)t=results[0];");
        }
        out.line("break found}");
    }

    /** Retraces each lookup that was seen, checking every shape on the way, so that no change elsewhere can outdate it. */
    private void lookUp(Instruction in, Plan plan, String target, List<SiteProfile.Holder> holders, int step) {
        String meta = "m" + step;
        for (SiteProfile.Holder holder : holders) {
            boolean string = holder.shape() < 0;
            out.line("if("
                    + (string
                            ? "typeof " + target + "===\"string\""
                            : hasShape(target, step == 0 ? in.b() : -1, holder.shape()))
                    + "){");
            if (holder.slot() >= 0) {
                readSlot(in, plan, target, holder.slot());
            }
            if (holder.ends() || !holder.links().isEmpty()) {
                out.line("const " + meta + "=" + (string ? "vm.state.stringMeta" : target + ".meta") + ";");
            }
            if (holder.ends()) {
                out.line("if(" + meta + "===null){t=undefined;break found}");
            }
            holder.links().forEach(link -> follow(in, plan, link, step));
            out.line("}");
        }
    }

    /**
     * Goes on through a metatable. A class is tested by identity: each load is then from a constant, and need not wait for
     * the one before it or check what it was given. A key never leaves its slot, so that stands for the shape too.
     */
    private void follow(Instruction in, Plan plan, SiteProfile.Link link, int step) {
        boolean known = link.meta() >= 0 && link.indexSlot() >= 0;
        String meta = known ? out.reference(link.meta()) : "m" + step;
        out.line("if(m" + step + (known ? "===" + meta : "!==null&&" + meta + ".shape===" + out.reference(link.shape()))
                + "){");
        if (link.indexSlot() < 0) {
            out.line("t=undefined;break found");
        } else if (link.index() < 0) {
            out.line("const h" + step + "=" + slot(meta, link.indexSlot()) + ";if(h" + step + "!==null){");
            lookUp(in, plan, "h" + step, link.holders(), step + 1);
            out.line("}");
        } else {
            String index = out.reference(link.index());
            out.line("if(" + slot(meta, link.indexSlot()) + "===" + index + "){");
            List<SiteProfile.Holder> holders = link.holders();
            if (holders.size() == 1
                    && holders.get(0).slot() >= 0
                    && !holders.get(0).ends()
                    && holders.get(0).links().isEmpty()) {
                readSlot(in, plan, index, holders.get(0).slot());
            } else {
                lookUp(in, plan, index, holders, step + 1);
            }
            out.line("}");
        }
        out.line("}");
    }

    void setField(Instruction in, Plan plan) {
        String target = out.boxed(in.a());
        String value = out.boxed(in.c());
        if (plan.form == Plan.Form.GENERIC || !(in.site() instanceof SiteProfile.Field site)) {
            out.operate("setField(" + target + "," + out.reference(in.b()) + "," + value);
        } else if (!site.members().isEmpty()) {
            calls.assignProperty(in, plan, site.members().get(0));
        } else if (site.pinned() >= 0) {
            String table = out.reference(site.pinned());
            String slot = slot(table, site.pinnedSlot());
            out.exitIf(target + "!==" + table + "||" + slot + "===undefined");
            out.line(overwrite(table, site.pinnedSlot(), in.c()));
        } else if (in.has(Instruction.MISS)) {
            out.exitIf("!pokeField(" + target + "," + out.reference(in.b()) + "," + value + ")");
            shapes.forget();
        } else {
            site.stores().forEach(store -> store(in, store));
            out.line(out.exit());
            for (SiteProfile.Store store : site.stores()) {
                if (store.grown() >= 0) shapes.forget();
                if (site.stores().size() == 1) shapes.learn(in.a(), store.grown() < 0 ? store.shape() : store.grown());
            }
        }
    }

    private String overwrite(String table, int slot, int operand) {
        return out.overwrite(slot(table, slot), table, "unbox", "" + slot, operand);
    }

    private void store(Instruction in, SiteProfile.Store store) {
        String target = out.boxed(in.a());
        int operand = in.c();
        String value = out.boxed(operand);
        String slot = slot(target, store.slot());
        String test = "if(" + hasShape(target, in.a(), store.shape()) + "&&";
        if (store.grown() < 0) {
            out.line(test + "(" + slot + "!==undefined||" + lacksNewIndex(target) + "))"
                    + overwrite(target, store.slot(), operand) + "else");
            return;
        }
        String grown = out.reference(store.grown());
        String add = store.slot() < INLINE_SLOTS
                ? "{" + target + ".shape=" + grown + ";" + slot + "=" + value + "}"
                : target + ".addSlot(" + grown + "," + value + ");";
        out.line(test + lacksNewIndex(target) + ")" + add + "else");
    }
}
