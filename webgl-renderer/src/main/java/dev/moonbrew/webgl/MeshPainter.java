package dev.moonbrew.webgl;

import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Light;
import dev.moonbrew.engine.draw.Mesh;
import dev.moonbrew.engine.draw.MeshList;
import dev.moonbrew.engine.draw.Surface;
import dev.moonbrew.engine.math.Affine;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/**
 * Draws meshes, lit at their vertices. A repeated mesh is stored several times over, each copy knowing its number, so
 * that one ordinary draw call places many.
 */
final class MeshPainter {
    private static final String VERTEX = """
            layout(location = 0) in vec3 position;
            layout(location = 1) in vec3 normal;
            layout(location = 2) in vec2 uv;
            layout(location = 3) in float copy;
            layout(location = 4) in vec4 color;
            layout(location = 5) in vec4 joints;
            layout(location = 6) in vec4 weights;
            uniform sampler2D instances, bones;
            uniform vec3 has; // whether there are colours, bones, and light on back faces
            uniform int first;
            uniform vec4 albedo, lightColor, ambient;
            uniform vec3 lightDirection;
            uniform vec3 sheet; // columns, rows, and whether the surface is lit
            out vec4 shade;
            out vec3 backShade;
            out vec2 place;
            flat out vec2 cell;
            void main() {
              ivec2 at = texelOf(first + int(copy), 4);
              vec4 x = texelFetch(instances, at, 0), y = texelFetch(instances, at + ivec2(1, 0), 0);
              vec4 z = texelFetch(instances, at + ivec2(2, 0), 0);
              vec4 more = texelFetch(instances, at + ivec2(3, 0), 0);
                int frame = int(more.x), columns = int(sheet.x);
                if (has.y == 1.0) {
                    mat4 skin = mat4(0.0);
                    for (int i = 0; i < 4; i++) {
                        ivec2 bone = texelOf(int(more.y + joints[i]), 3);
                        skin[0] += weights[i] * texelFetch(bones, bone, 0);
                        skin[1] += weights[i] * texelFetch(bones, bone + ivec2(1, 0), 0);
                        skin[2] += weights[i] * texelFetch(bones, bone + ivec2(2, 0), 0);
                    }
                    skin[3].w = 1.0;
                    x = skin * x;
                    y = skin * y;
                    z = skin * z;
                }
              vec3 turned = position * mat3(x.xyz, y.xyz, z.xyz);
              gl_Position = camera * vec4(turned + (vec3(x.w, y.w, z.w) - eye), 1.0);
              shade = has.x == 1.0 ? albedo * color : albedo;
                backShade = shade.rgb;
              if (sheet.z == 1.0) {
                // The cofactors carry normals rightly through uneven scale.
                mat3 cofactors = mat3(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz));
                vec3 facing = normalize(normal * cofactors) * (dot(x.xyz, cofactors[0]) < 0.0 ? -1.0 : 1.0);
                shade.rgb *= ambient.rgb + lightColor.rgb * max(0.0, -dot(facing, lightDirection));
                    if (has.z == 1.0) facing = -facing;
                    backShade *= ambient.rgb + lightColor.rgb * max(0.0, -dot(facing, lightDirection));
              }
              place = uv;
              cell = vec2(frame % columns, frame / columns);
            }
            """;

    private static final String FRAGMENT = """
            uniform sampler2D image, glowImage;
            uniform vec4 glow; // its alpha is whether there is an image of it
            uniform vec3 sheet;
            uniform vec3 paint; // whether there is an image, the alpha cutoff, and whether to blend
            in vec4 shade;
            in vec3 backShade;
            in vec2 place;
            flat in vec2 cell;
            void main() {
              vec4 color = gl_FrontFacing ? shade : vec4(backShade, shade.a);
              if (paint.x == 1.0) {
                vec2 at = place;
                if (sheet.x * sheet.y > 1.0) {
                  vec2 margin = 0.5 * sheet.xy / vec2(textureSize(image, 0));
                  at = (cell + clamp(place, margin, 1.0 - margin)) / sheet.xy;
                }
                vec4 texel = texture(image, at);
                color *= vec4(texel.rgb / max(texel.a, 0.001), texel.a);
              }
              color.rgb += glow.a == 1.0 ? glow.rgb * texture(glowImage, place).rgb : glow.rgb;
                if (color.a < paint.y) discard;
              result = vec4(min(color.rgb, 1.0), 1.0) * (paint.z == 1.0 ? color.a : 1.0);
            }
            """;

    private static final int MOST_VERTICES_IN_COPIES = 1 << 16;

    /** A mesh that has left the screen is kept this long, since it will likely be back. */
    private static final int IDLE_FRAMES = 600;

    private final Gl gl;
    private final ImageStore images;
    private final Program program;
    private final DataTexture instances;
    private final DataTexture bones;
    private final Map<Mesh, Buffers> uploaded = new HashMap<>();
    private int assetsRevision;
    private int nextBatch;
    private int drawn;

    /** A mesh on the GPU. */
    private final class Buffers {
        final WebGLVertexArrayObject array = gl.createVertexArray();
        final WebGLBuffer vertices = gl.createBuffer();
        final WebGLBuffer indices = gl.createBuffer();
        int copies;
        int usedIn;

        void delete() {
            gl.deleteVertexArray(array);
            gl.deleteBuffer(vertices);
            gl.deleteBuffer(indices);
        }
    }

    MeshPainter(Gl gl, ImageStore images) {
        this.gl = gl;
        this.images = images;
        program = new Program(gl, VERTEX, FRAGMENT, "image", "instances", "bones", "glowImage");
        bones = DataTexture.ofFloats(gl, Affine.SIZE);
        instances = DataTexture.ofFloats(gl, MeshList.STRIDE);
    }

    void upload(Frame frame) {
        MeshList list = frame.meshes;
        instances.reserve(list.count);
        instances.writeRows(list.instances, 0, DataTexture.rowsFor(list.count));
        bones.reserve(list.boneCount);
        bones.writeRows(list.bones, 0, DataTexture.rowsFor(list.boneCount));
        program.use();
        program.setView(frame.view);
        Light light = list.light;
        double length = Math.sqrt(light.x() * light.x() + light.y() * light.y() + light.z() * light.z());
        program.set("lightDirection", light.x() / length, light.y() / length, light.z() / length);
        program.setColor("lightColor", light.color());
        program.setColor("ambient", light.ambient());
        nextBatch = 0;
        drawn = 0;
    }

    /** Draws on up to that instance. Leaves the depth buffer filled in and read-only, for the sprites that follow. */
    void drawUntil(Frame frame, int end) {
        program.use();
        instances.bind(1);
        bones.bind(2);
        while (drawn < end) {
            MeshList.Batch batch = frame.meshes.batches.get(nextBatch);
            int count = Math.min(end, batch.first + batch.count) - drawn;
            if (applySurface(batch.surface)) {
                gl.frontFace(batch.mirrored == frame.view.yUp ? Gl.CW : Gl.CCW);
                drawBatch(batch, count);
            }
            drawn += count;
            if (drawn == batch.first + batch.count) nextBatch++;
        }
        gl.disable(Gl.CULL_FACE);
        gl.depthMask(false);
    }

    /** Frees meshes that have long been idle, or all that are off screen once any asset is forgotten or replaced. */
    void endFrame(Frame frame) {
        int patience = assetsRevision == frame.assets.revision() ? IDLE_FRAMES : 0;
        assetsRevision = frame.assets.revision();
        for (Iterator<Buffers> all = uploaded.values().iterator(); all.hasNext(); ) {
            Buffers buffers = all.next();
            if (images.frame() - buffers.usedIn > patience) {
                buffers.delete();
                all.remove();
            }
        }
    }

    void delete() {
        uploaded.values().forEach(Buffers::delete);
        instances.delete();
        bones.delete();
        program.delete();
    }

    /** Returns false while the surface's image is not decoded. */
    private boolean applySurface(Surface surface) {
        Surface.Finish finish = surface.finish();
        ImageAsset glowImage = finish == null ? null : finish.glowImage();
        if (!bindImage(surface.image(), 0, surface) || !bindImage(glowImage, 3, surface)) {
            return false;
        }
        program.setColor("glow", finish == null ? 0 : (finish.glow() & ~0xFF) | (glowImage == null ? 0 : 0xFF));
        boolean blend = surface.alpha() == Surface.Alpha.BLEND;
        double cutoff = surface.alpha() == Surface.Alpha.CUTOUT ? surface.cutoff() : 0;
        program.setColor("albedo", surface.albedo());
        program.set("sheet", surface.columns(), surface.rows(), surface.lit() ? 1 : 0);
        program.set("paint", surface.image() == null ? 0 : 1, cutoff, blend ? 1 : 0);
        gl.depthMask(!blend);
        if (surface.twoSided()) {
            gl.disable(Gl.CULL_FACE);
        } else {
            gl.enable(Gl.CULL_FACE);
        }
        return true;
    }

    private boolean bindImage(@Nullable ImageAsset image, int unit, Surface surface) {
        if (image == null) {
            instances.bind(unit);
            return true;
        }
        Texture texture = images.ownTexture(image);
        if (texture == null) return false;
        int filter = surface.smooth() ? Gl.LINEAR : Gl.NEAREST;
        int mipmapped = surface.smooth() ? Gl.LINEAR_MIPMAP_LINEAR : Gl.NEAREST_MIPMAP_NEAREST;
        Surface.Finish finish = surface.finish();
        int wrap = finish != null ? finish.wrapAcross() : surface.tiling() ? Gl.REPEAT : Gl.CLAMP_TO_EDGE;
        texture.bind(unit);
        texture.setSampling(surface.mipmaps() ? mipmapped : filter, filter, wrap);
        if (finish != null) gl.texParameteri(Gl.TEXTURE_2D, Gl.TEXTURE_WRAP_T, finish.wrapDown());
        return true;
    }

    private void drawBatch(MeshList.Batch batch, int count) {
        Mesh mesh = batch.mesh;
        program.set(
                "has",
                Math.min(1, mesh.colors.length),
                Math.min(1, mesh.skin.length),
                batch.surface.finish() == null ? 0 : 1);
        Buffers buffers = uploaded.computeIfAbsent(mesh, key -> new Buffers());
        buffers.usedIn = images.frame();
        gl.bindVertexArray(buffers.array);
        int most = Math.max(1, MOST_VERTICES_IN_COPIES / Math.max(1, mesh.vertexCount()));
        if (buffers.copies < Math.min(batch.count, most)) {
            store(mesh, buffers, Math.min(Math.max(batch.count, buffers.copies * 2), most));
        }
        for (int done = 0; done < count; done += buffers.copies) {
            program.setInt("first", drawn + done);
            int copies = Math.min(buffers.copies, count - done);
            gl.drawElements(Gl.TRIANGLES, copies * mesh.indices.length, Gl.UNSIGNED_INT, 0);
        }
    }

    private void store(Mesh mesh, Buffers buffers, int copies) {
        buffers.copies = copies;
        int count = mesh.vertexCount();

        int colorFloats = mesh.colors.length == 0 ? 0 : 4;
        int skinFloats = mesh.skin.length == 0 ? 0 : 8;
        // A stored vertex is the mesh's own, the number of its copy, and then any colour and bones.
        int stride = Mesh.STRIDE + 1 + colorFloats + skinFloats;
        float[] vertices = new float[copies * count * stride];
        for (int vertex = 0, at = 0; vertex < copies * count; vertex++) {
            int own = vertex % count;
            int copy = vertex / count;
            for (int i = 0; i < Mesh.STRIDE; i++) vertices[at++] = mesh.vertices[own * Mesh.STRIDE + i];
            vertices[at++] = copy;
            for (int i = 0; i < colorFloats; i++) vertices[at++] = mesh.colors[own * colorFloats + i];
            for (int i = 0; i < skinFloats; i++) vertices[at++] = mesh.skin[own * skinFloats + i];
        }
        int[] indices = new int[copies * mesh.indices.length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = mesh.indices[i % mesh.indices.length] + i / mesh.indices.length * count;
        }
        gl.bindBuffer(Gl.ARRAY_BUFFER, buffers.vertices);
        gl.bufferData(Gl.ARRAY_BUFFER, vertices.length * 4, Gl.STATIC_DRAW);
        for (int at = 0; at < vertices.length; at += Staging.WORDS) {
            int size = Math.min(Staging.WORDS, vertices.length - at);
            gl.bufferSubData(Gl.ARRAY_BUFFER, at * 4, Staging.floats(vertices, at, size));
        }
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, buffers.indices);
        gl.bufferData(Gl.ELEMENT_ARRAY_BUFFER, indices.length * 4, Gl.STATIC_DRAW);
        for (int at = 0; at < indices.length; at += Staging.WORDS) {
            int size = Math.min(Staging.WORDS, indices.length - at);
            gl.bufferSubData(Gl.ELEMENT_ARRAY_BUFFER, at * 4, Staging.ints(indices, at, 0, size, 1));
        }
        int[] sizes = {3, 3, 2, 1, colorFloats, skinFloats / 2, skinFloats / 2};
        for (int attribute = 0, offset = 0; attribute < sizes.length; offset += sizes[attribute++] * 4) {
            if (sizes[attribute] == 0) continue;
            gl.enableVertexAttribArray(attribute);
            gl.vertexAttribPointer(attribute, sizes[attribute], Gl.FLOAT, false, stride * 4, offset);
        }
    }
}
