package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.Bitmap;

/** The HUD's font: the Windows-1252 repertoire in 8x8 cells, sixteen to a row in the order of that encoding. */
final class PixelFont {
    public static final int CELL = 8;
    public static final int SIDE = 16 * CELL;

    /** The characters at codes 0x80 to 0x9F, where the encoding differs from Unicode. */
    private static final String HIGH = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

    /** The characters that are drawn below after those from '!' to '~'. */
    private static final String EXTRA = "€‚ƒ„…†‡ˆ‰‹Œ‘’“”•–—˜™›œ¡¢£¤¥¦§¨©ª«¬®¯°±²³´µ¶·¸¹º»¼½¾¿ÆÐ×ØÞßæð÷øþ";

    /** Sixteen hex digits a character: its rows from the top, with the leftmost pixel in the highest bit. */
    private static final String DRAWINGS = """
            3030303030003000 6c6c480000000000 48fc4848fc480000 107cd07c167c1000 c4cc183060cc8c00 70d8d870decc7600
            3030200000000000 1830606060301800 6030181818306000 00d67c387cd60000 003030fc30300000 0000000000303020
            0000007c00000000 0000000000303000 0c0c183060c0c000 7cc6ced6e6c67c00 1878181818181800 fc06067cc0c0fe00
            fc06063c0606fc00 ccccccccfe0c0c00 fec0c0fc0606fc00 7cc0c0fcc6c67c00 fe06060c18181800 7cc6c67cc6c67c00
            7cc6c67e06067c00 0030300000303000 0030300000303020 000c38e0380c0000 0000fc00fc000000 00c0701c70c00000
            f80c0c3830003000 7cc6ded6dec07e00 7cc6c6c6fec6c600 fcc6c6fcc6c6fc00 7ec0c0c0c0c07e00 fcc6c6c6c6c6fc00
            fec0c0f8c0c0fe00 fec0c0f8c0c0c000 7ec0c0cec6c67e00 c6c6c6fec6c6c600 fc3030303030fc00 1e06060606c67c00
            c6c6ccf8ccc6c600 c0c0c0c0c0c0fe00 c6eed6d6c6c6c600 c6e6d6cec6c6c600 7cc6c6c6c6c67c00 fcc6c6c6fcc0c000
            7cc6c6c6d6cc7600 fcc6c6c6fcc6c600 7ec0c07c0606fc00 fc30303030303000 c6c6c6c6c6c67c00 c6c6c6c66c6c3800
            c6c6c6d6d6eec600 c6c66c386cc6c600 cccccccc78303000 fe0c183060c0fe00 7860606060607800 c0c06030180c0c00
            7818181818187800 3078cc0000000000 00000000000000fe 6030000000000000 00007ec6c6ce7600 c0c0fcc6c6c6fc00
            00007ec0c0c07e00 06067ec6c6c67e00 00007cc6fec07c00 3c60f86060606000 00007ec6c67e067c c0c0fcc6c6c6c600
            3000f0303030fc00 0c003c0c0c0c0cf8 c0c0c6ccf8ccc600 f030303030301c00 0000fcd6d6d6d600 0000fcc6c6c6c600
            00007cc6c6c67c00 0000fcc6c6c6fcc0 00007ec6c6c67e06 0000def0c0c0c000 00007ec07c06fc00 6060fc6060603c00
            0000c6c6c6c67e00 0000c6c6c66c3800 0000d6d6d6d67c00 0000c66c386cc600 0000c6c6c67e067c 0000fe0c3860fe00
            1c30306030301c00 3030303030303030 e03030183030e000 000072d69c000000 3e60f860f8603e00 0000000000303060
            1c307c30303030e0 00000000006c6cd8 0000000000009200 30fc303030303000 30fc303030fc3000 3048000000000000
            c8d0204080363600 0000183060301800 7ed8d8ded8d87e00 1030300000000000 3030600000000000 246c6c0000000000
            6c6cd80000000000 0000307878300000 000000fc00000000 000000fe00000000 6498000000000000 ea4e4a0000000000
            0000603018306000 00006c929e906e00 3000303030303000 00107ed0d07e1000 3c6060f86060fe00 00c67c6c7cc60000
            cccc78fc30fc3000 3030300030303000 7cc078cc780cf800 6c00000000000000 7c82baa2ba827c00 78d87800f8000000
            0000366cd86c3600 000000fc0c0c0000 7c82bab2aa827c00 fe00000000000000 70d8700000000000 3030fc303000fc00
            f030c0f000000000 f07030f000000000 1830000000000000 0000c6c6c6cef6c0 7ef6f67616161600 0000003030000000
            0000000000001830 e060606000000000 70d87000f8000000 0000d86c366cd800 8088902a4e820200 8088902c42840e00
            c048d02a4e820200 30003070c0c07c00 7ed8d8fed8d8de00 7c6666f666667c00 00cc783078cc0000 7aced6d6d6e6bc00
            c0fcc6c6c6fcc000 78ccccdcc6c6dc00 0000ec12fe906e00 34182c7ec6c67c00 003000fc00300000 00007aced6e6bc00
            c0c0fcc6c6fcc0c0
            """;

    /** For each accent: its two rows, then pairs of a letter and that letter with the accent. */
    private static final String[] ACCENTED = {
        "6030AÀEÈIÌOÒUÙaàeèiìoòuù",
        "0c18AÁEÉIÍOÓUÚYÝaáeéiíoóuúyý",
        "386cAÂEÊIÎOÔUÛaâeêiîoôuû",
        "729cAÃNÑOÕaãnñoõ",
        "6c00AÄEËIÏOÖUÜYŸaäeëiïoöuüyÿ",
        "3828AÅaå",
        "6c38SŠZŽsšzž"
    };

    private static final int CEDILLA = 0x18;

    private PixelFont() {}

    /** The cell that shows a character; that of '?' if the font lacks it. */
    static int glyphOf(int codePoint) {
        if (codePoint == 0xA0 || codePoint == '\t' || codePoint == '\r') {
            return ' ';
        }
        if ((codePoint >= ' ' && codePoint <= '~') || (codePoint > 0xA0 && codePoint <= 0xFF)) {
            return codePoint;
        }
        int high = HIGH.indexOf(codePoint);
        return high < 0 ? '?' : 0x80 + high;
    }

    static Bitmap paint() {
        Bitmap sheet = new Bitmap(SIDE, SIDE);
        for (char c = '!'; c <= '~'; c++) {
            put(sheet, c, rowsOf(c));
        }
        for (char c : EXTRA.toCharArray()) {
            put(sheet, c, rowsOf(c));
        }
        put(sheet, '\u00ad', rowsOf('-'));
        for (String accent : ACCENTED) {
            for (int at = 4; at < accent.length(); at += 2) {
                put(sheet, accent.charAt(at + 1), accented(accent.charAt(at), accent));
            }
        }
        for (char c : new char[] {'C', 'c'}) {
            int[] rows = rowsOf(c);
            rows[CELL - 1] = CEDILLA;
            put(sheet, c == 'C' ? 'Ç' : 'ç', rows);
        }
        return sheet;
    }

    /** A capital gives up two of its rows to make room. */
    private static int[] accented(char letter, String accent) {
        int[] rows = rowsOf(letter);
        if (letter < 'a') {
            int middle = letter == 'A' || letter == 'Y' ? rows[4] : rows[3];
            rows = new int[] {0, 0, rows[0], rows[letter == 'N' ? 1 : 2], middle, rows[5], rows[6], 0};
        }
        rows[0] = Integer.parseInt(accent.substring(0, 2), 16);
        rows[1] = Integer.parseInt(accent.substring(2, 4), 16);
        return rows;
    }

    private static int[] rowsOf(char c) {
        int start = (c <= '~' ? c - '!' : '~' - '!' + 1 + EXTRA.indexOf(c)) * (2 * CELL + 1);
        int[] rows = new int[CELL];
        for (int row = 0; row < CELL; row++) {
            rows[row] = Integer.parseInt(DRAWINGS.substring(start + 2 * row, start + 2 * row + 2), 16);
        }
        return rows;
    }

    private static void put(Bitmap sheet, char c, int[] rows) {
        int glyph = glyphOf(c);
        for (int y = 0; y < CELL; y++) {
            for (int x = 0; x < CELL; x++) {
                if ((rows[y] << x & 0x80) != 0) {
                    sheet.set(glyph % 16 * CELL + x, glyph / 16 * CELL + y, 255, 255, 255, 255);
                }
            }
        }
    }
}
