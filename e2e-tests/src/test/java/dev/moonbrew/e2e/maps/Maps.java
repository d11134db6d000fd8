package dev.moonbrew.e2e.maps;

import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;

/** Small maps for the tests, with cells of 4 pixels and one unit. Single quotes stand for double ones. */
final class Maps {
    /** Tile 1 is plain, 2 a slope that rises to the right, 3 is marked one_way, and 4 alternates with 1. */
    static final String TILESET = """
            <tileset name='t' tilewidth='4' tileheight='4' margin='1' spacing='1'><image source='../images/tiles.png'/>
             <tile id='1'><objectgroup><object x='0' y='4'><polygon points='0,0 4,-4 4,0'/></object></objectgroup></tile>
             <tile id='2' type='One_Way'><properties><property name='grip' type='float' value='1'/></properties></tile>
             <tile id='3'><animation><frame tileid='3' duration='100'/><frame tileid='0' duration='100'/></animation></tile>
            </tileset>""";

    private Maps() {}

    /** Each pixel of the image has its x in its red, and its y in its green. */
    static MemoryGame game(String path, String map) {
        BufferedImage image = new BufferedImage(21, 6, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 21 * 6; i++) image.setRGB(i % 21, i / 21, texel(i % 21, i / 21));
        return GameFolder.inMemory()
                .put("game.config", "{\"initial_scene\": \"cave\", \"pixels_per_unit\": 4}")
                .put("images/tiles.png", Pictures.png(image))
                .put("maps/t.tsx", TILESET)
                .put(path, path.endsWith(".tmx") ? map : quoted(map));
    }

    static int texel(int x, int y) {
        return 0xff000000 | x * 12 << 16 | y * 40 << 8;
    }

    static String tmx(int width, int height, String content) {
        return "<map orientation='orthogonal' width='%d' height='%d' tilewidth='4' tileheight='4'>\n<tileset firstgid='1' source='t.tsx'/>\n%s</map>"
                .formatted(width, height, content);
    }

    static String layer(String name, int width, int height, String cells) {
        return "<layer name='%s' width='%d' height='%d'><data encoding='csv'>%s</data></layer>"
                .formatted(name, width, height, cells);
    }

    static String quoted(String json) {
        return json.replace('\'', '"');
    }
}
