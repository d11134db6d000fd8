package dev.moonbrew.engine.world;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TransformPassTest {
    @Test
    void itAgreesWithTheWalkUpEveryParentAndIsExactNearTheRoot() {
        Random random = new Random(3);
        World world = new World();
        List<Entity> chain = new ArrayList<>();
        TransformPass pass = new TransformPass(world);
        for (int i = 0; i < 90; i++) {
            Entity entity = new Entity("", i + 1);
            world.add(entity);
            world.link(entity, i == 0 ? null : chain.get(i - 1));
            chain.add(entity);
        }
        for (int round = 0; round < 2; round++) {
            for (Entity entity : chain) {
                world.poses.tryMove(entity.row, random.nextDouble(), random.nextDouble());
                world.poses.setRoll(entity.row, random.nextInt(90));
                world.poses.setScale(
                        entity.row, (0.9 + random.nextDouble() / 5) * (random.nextInt(4) == 0 ? -1 : 1), 1, 1);
            }
            pass.begin();
            for (int i = chain.size() - 1; i >= 0; i--) {
                WorldTransform walked = new WorldTransform(world).of(chain.get(i));
                WorldTransform passed = pass.of(chain.get(i));
                assertArrayEquals(
                        new double[] {walked.x, walked.y, walked.roll},
                        new double[] {passed.x, passed.y, passed.roll},
                        i <= 4 ? 0 : 1e-9);
            }
        }
    }
}
