package dev.moonbrew.lua.compiler;

/** Writes the instructions that fill, index and measure tables. */
final class TableEmitter {
    /** As in {@code values/table.js}. */
    private static final int MAX_SEQUENCE = 1 << 26;

    private final Output out;

    TableEmitter(Output out) {
        this.out = out;
    }

    /** Whether a nil from this table is final. */
    static String lacksIndex(String table) {
        return "(" + table + ".meta===null||" + table + ".meta.shape.indexSlot<0)";
    }

    static String lacksNewIndex(String table) {
        return "(" + table + ".meta===null||" + table + ".meta.shape.newindexSlot<0)";
    }

    /** Whether a read by an integer leaves a double, which it may find unboxed. */
    static boolean readsDouble(Instruction in) {
        return (in.seenB() & Seen.FLOAT) != 0 && Seen.only(in.seenB(), Seen.NUMBER);
    }

    void setList(Instruction in) {
        String table = "r" + in.a();
        String values = out.boxed(in.a() + 1, in.count());
        // A call at the end mostly gives one value.
        boolean open = in.open() && out.rep(in.a() + in.count()) == Rep.ANY;
        if (open) out.line("if(r" + (in.a() + in.count()) + "===null)t=openItems([" + values + "]);else");
        out.line("t=newItems(" + values + ");");
        if (in.c() == 0) {
            out.line("if(" + table + ".hash===null&&" + table + ".items===EMPTY&&t["
                    + (open ? "t.length-1" : "" + (in.count() - 1)) + "]!==undefined)" + table + ".items=t;else");
        }
        out.line(table + ".setList(" + in.c() + ",t);");
    }

    void getIndex(Instruction in, Plan plan) {
        String table = out.boxed(in.b());
        String key = out.boxed(in.c());
        if (plan.form == Plan.Form.GENERIC) {
            out.operate("getIndex(" + table + "," + key);
        } else if (plan.form == Plan.Form.INT && !in.has(Instruction.MISS)) {
            out.exitIf(Output.lacksItems(table) + "||(t=t[" + key + "-1])===undefined");
        } else {
            out.exitIf(Output.lacksItems(table));
            String read = plan.form == Plan.Form.INT
                    ? key + ">0&&" + key + "<=t.length?t[" + key + "-1]:" + table + ".getHashed(" + key + ")"
                    : table + ".get(" + key + ")";
            out.exitIf("(t=" + read + ")===undefined&&!" + lacksIndex(table));
        }
        String unboxed = table + ".floats[" + key + "-1]";
        if (plan.form == Plan.Form.INT && readsDouble(in)) {
            boolean onlyFloat = in.seenB() == Seen.FLOAT;
            out.line("if(t===null){r" + in.a() + "=" + unboxed + (onlyFloat ? "" : ";" + out.second(in.a()) + "=true")
                    + "}else{");
            out.unboxNumber("t", in.a(), onlyFloat, out.exit());
            out.line("}");
            return;
        }
        out.line((plan.form == Plan.Form.INT ? "if(t===null)t=float(" + unboxed + ");" : "") + "r" + in.a() + "=t;");
    }

    void setIndex(Instruction in, Plan plan) {
        String table = out.boxed(in.a());
        String key = out.boxed(in.b());
        String value = out.boxed(in.c());
        if (plan.form == Plan.Form.GENERIC) {
            out.operate("setIndex(" + table + "," + key + "," + value);
            return;
        }
        String unfit = Output.lacksItems(table) + "||!" + lacksNewIndex(table);
        if (plan.form != Plan.Form.INT) {
            out.exitIf(unfit + "||(u=" + key + ")===undefined||u!==u");
            out.line(table + ".set(u," + value + ");");
            return;
        }
        String present = out.nullable(in.c()) ? "&&" + value + "!==undefined" : "";
        String inside = key + ">0&&" + key + "<=t.length" + present;
        String overwrite = out.overwrite("t[" + key + "-1]", table, "unboxItem", key + "-1", in.c());
        if (!in.has(Instruction.MISS | Instruction.APPEND)) {
            out.exitIf(unfit + "||!(" + inside + ")");
            out.line(overwrite);
            return;
        }
        out.exitIf(unfit);
        out.line("if(" + inside + ")" + overwrite + "else{u=" + value + ";");
        if (in.has(Instruction.APPEND)) {
            out.line("if(" + key + "===t.length+1&&t!==EMPTY&&" + key + "<" + MAX_SEQUENCE + "&&" + table
                    + ".hash===null" + present + ")t.push(u);else");
        }
        out.line(table + ".setInteger(" + key + ",u)}");
    }

    void length(Instruction in, Plan plan) {
        String target = out.boxed(in.b());
        String result = "r" + in.a();
        if (plan.form == Plan.Form.GENERIC) {
            out.operate("lengthOf(" + target, in.a());
        } else if (plan.form == Plan.Form.STRING) {
            out.exitIf("typeof " + target + "!==\"string\"");
            out.line(result + "=" + target + ".length;");
        } else {
            String overridden = in.has(Instruction.MISS)
                    ? ".meta!==null&&" + target + ".meta.getNamed(LEN)!==undefined"
                    : ".meta!==null";
            out.exitIf(Output.lacksItems(target) + "||" + target + overridden);
            out.line(result + "=t.length;");
        }
    }
}
