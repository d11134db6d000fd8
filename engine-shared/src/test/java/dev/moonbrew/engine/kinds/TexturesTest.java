package dev.moonbrew.engine.kinds;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.asset.Bitmap;
import dev.moonbrew.engine.mesh.texture.LayeredTexture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TexturesTest {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private final KindBench world = new KindBench();

    /** Each texture is 4x4. The expected pixels are x,y=rrggbbaa. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {'type':'solid','color':'#ff800080','opacity':0.5} | 3,3=ff800040
            {'type':'solid','color':'#ffffff00'} | 0,0=00000000
            {'type':'rect','xy':[1,1],'size':[1.5,2],'color':'#ff0000'} | 0,1=00000000 1,1=ff0000ff 2,2=ff000080 1,3=00000000
            {'type':'rect','xy':[0,0],'size':[4,4],'color':'#ff0000','outline':1} | 0,0=ff0000ff 1,1=00000000 3,2=ff0000ff
            {'type':'rect','xy':[0,0],'size':[4,4],'color':'#ff0000','corner':9} | 0,0=ff000060 1,1=ff0000ff
            {'type':'circle','center':[2,2],'radius':2,'color':'#ff0000'} | 0,0=ff000060 1,1=ff0000ff
            {'type':'circle','center':[2,2],'radius':2,'outline':1,'color':'#ff0000'} | 1,1=ff000030
            {'type':'stripes','width':1.5,'colors':['#ff0000','#0000ff']} | 0,3=ff0000ff 1,0=800080ff 2,0=0000ffff 3,0=ff0000ff
            {'type':'stripes','width':2,'angle_deg':270,'colors':['#ff0000','#0000ff']} | 3,0=0000ffff 0,2=ff0000ff
            {'type':'gradient','from':'#ff0000','to':'#0000ff00'} | 0,2=ff0000ff 1,0=ff0000aa 3,0=00000000
            {'type':'gradient','from':'#000000','to':'#ffffff','angle_deg':135} | 3,0=000000ff 0,3=ffffffff 2,1=555555ff
            {'type':'checker','cells':2,'colors':['#ff0000','#0000ff']} | 1,1=ff0000ff 2,1=0000ffff 3,3=ff0000ff
            {'type':'solid','color':'#804020'},{'type':'solid','color':'#808080','blend':'multiply'} | 0,0=402010ff
            {'type':'solid','color':'#804020'},{'type':'solid','color':'#808080','blend':'screen'} | 0,0=c0a090ff
            {'type':'solid','color':'#804020'},{'type':'solid','color':'#808080','blend':'add'} | 0,0=ffc0a0ff
            {'type':'solid','color':'#ff000080'},{'type':'solid','color':'#0000ff80'} | 0,0=5500aac0
            {'type':'solid','color':'#808080','blend':'multiply'} | 0,0=808080ff
            {'type':'image','path':'wide.png'} | 0,0=00000000 0,1=ff0000ff 3,2=0000ffff 3,3=00000000
            {'type':'image','path':'wide.png','fit':'stretch'} | 1,0=ff0000ff 2,3=0000ffff
            {'type':'image','path':'wide.png','fit':'cover'} | 0,0=ff0000ff 3,3=0000ffff
            {'type':'image','path':'wide.png','rect':[3,0,4,4]} | 0,0=ff0000ff 1,0=0000ffff
            {'type':'image','path':'wide.png','rect':[3,0,2,2]} | 0,0=ff0000ff 1,0=bf0040ff 2,0=4000bfff
            """, quoteCharacter = '`')
    void layersPaint(String layers, String pixels) throws IOException {
        BufferedImage wide = new BufferedImage(8, 4, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 32; i++) {
            wide.setRGB(i % 8, i / 8, i % 8 < 4 ? 0xff0000 : 0x0000ff);
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(wide, "png", png);
        world.bench.files.put("assets/wide.png", png.toByteArray());
        Bitmap bitmap = texture("'size':[4,4],'layers':[" + layers + "]").image.pixels();
        for (String check : pixels.split(" ")) {
            assertEquals(
                    check.substring(4),
                    "%08x".formatted(bitmap.get(check.charAt(0) - '0', check.charAt(2) - '0')),
                    check);
        }
    }

    @Test
    void noiseFollowsItsLatticeAndWrapsWhenTiling() {
        for (boolean tiling : List.of(false, true)) {
            Bitmap bitmap = texture("'size':[16,8],'tiling':" + tiling
                            + ",'layers':[{'type':'noise','color':'#ffffff','seed':-77,'scale':4,'octaves':2}]")
                    .image
                    .pixels();
            for (int x = 0; x < 16; x++) {
                double noise = (octave(0, x, 7, tiling) + octave(1, x, 7, tiling) / 2) / 1.5;
                assertEquals(Math.round(noise * 255), bitmap.get(x, 7) & 0xff);
            }
        }
    }

    @Test
    void framesLieInARowOverTheSharedLayersAndHaveNoMipmaps() {
        LayeredTexture sheet = texture(
                "'size':[2,2],'layers':[{'type':'solid','color':'#ff0000'}],'frames':["
                        + "{'layers':[{'type':'rect','xy':[0,0],'size':[1,1],'color':'#00ff00'}]},{'layers':[{'type':'solid','color':'#0000ff','blend':'add'}]}]");
        Bitmap bitmap = sheet.image.pixels();
        assertEquals(
                List.of(0x00ff00ff, 0xff0000ff, 0xff00ffff),
                List.of(bitmap.get(0, 0), bitmap.get(1, 0), bitmap.get(2, 0)));
        assertEquals(List.of(4, 2, false), List.of(bitmap.width, sheet.columns, sheet.mipmaps));
    }

    @Test
    void aTexturesOwnClipFollowsTheTickThroughItsSuccessors() {
        LayeredTexture sheet =
                texture("'size':[4,1],'grid':[4,1],'layers':[{'type':'solid','color':'#ffffff'}],'play':'a','clips':{"
                        + "'a':{'frames':[0],'fps':20,'loop':false,'next':'b'},'b':{'frames':[1,2],'fps':20,'loop':false,'next':'c'},"
                        + "'c':{'frames':[3],'fps':10,'loop':false,'next':'b'}}");
        List<Integer> frames = new ArrayList<>();
        List.of(0, 1, 2, 3, 4, 5, 4_000_002).forEach(tick -> frames.add(sheet.frameAt(tick, 20)));
        assertEquals(List.of(0, 1, 2, 3, 3, 1, 2), frames);
    }

    private static double octave(int octave, int x, int y, boolean tiling) {
        double u = (x + 0.5) / (4 >> octave);
        double v = (y + 0.5) / (4 >> octave);
        double sum = 0;
        for (int i = (int) u; i <= (int) u + 1; i++) {
            for (int j = (int) v; j <= (int) v + 1; j++) {
                long hash = mix(mix(mix(-77 ^ GOLDEN * (octave + 1)) ^ (tiling ? i % (4 << octave) : i))
                        ^ (tiling ? j % (2 << octave) : j));
                sum += (hash >>> 11) * 0x1p-53 * smooth(1 - Math.abs(u - i)) * smooth(1 - Math.abs(v - j));
            }
        }
        return sum;
    }

    private static double smooth(double t) {
        return t * t * (3 - 2 * t);
    }

    /** The JDK's SplitMix64 adds its constant, then mixes. */
    private static long mix(long value) {
        return new SplittableRandom(value - GOLDEN).nextLong();
    }

    private LayeredTexture texture(String members) {
        return world.file("assets/textures/t.vtex", "{" + members + "}")
                .open()
                .library
                .textures
                .require("t");
    }
}
