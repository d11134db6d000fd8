<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.moonbrew</groupId>
    <artifactId>moonbrew</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>web-frontend</artifactId>
  <description>The page around a game. Builds the JavaScript and WebAssembly bundles.</description>

  <dependencies>
    <dependency>
      <groupId>dev.moonbrew</groupId>
      <artifactId>engine-shared</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.moonbrew</groupId>
      <artifactId>lua-js-bridge</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.moonbrew</groupId>
      <artifactId>webgl-renderer</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <properties>
    <!-- Each may be set to "none" to keep the last output of that TeaVM run, or of the bundler. -->
    <js.phase>process-classes</js.phase>
    <wasm.phase>process-classes</wasm.phase>
    <bundle.phase>process-classes</bundle.phase>
    <!-- "off" bundles TeaVM's JavaScript without the rewrites of src/build/teavm. -->
    <moonbrew.rewrites>on</moonbrew.rewrites>
    <!-- Features that this build leaves out, with commas between. The rewrites do not expect their names. -->
    <moonbrew.without/>
    <!-- "off" makes only the whole engine, and none of the smaller editions. -->
    <moonbrew.editions>on</moonbrew.editions>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <mainClass>dev.moonbrew.web.Engine</mainClass>
          <targetDirectory>${project.build.directory}/teavm</targetDirectory>
          <optimizationLevel>ADVANCED</optimizationLevel>
          <strict>true</strict>
          <!-- JBox2D asserts in its inner loops, and even a disabled assertion costs a check. -->
          <assertionsRemoved>true</assertionsRemoved>
          <minifying>true</minifying>
          <properties>
            <property>
              <name>moonbrew.without</name>
              <!-- The comma keeps the value from being empty, which Maven would pass as null. -->
              <value>${moonbrew.without},</value>
            </property>
          </properties>
        </configuration>
        <executions>
          <execution>
            <id>js</id>
            <phase>${js.phase}</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <targetType>JAVASCRIPT</targetType>
              <!-- The bundler minifies it, and does better from readable names: see src/build/teavm. -->
              <minifying>false</minifying>
              <jsModuleType>ES2015</jsModuleType>
              <targetFileName>engine.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>wasm</id>
            <phase>${wasm.phase}</phase>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <targetType>WEBASSEMBLY_GC</targetType>
              <targetFileName>engine.wasm</targetFileName>
              <runtimeFileName>wasm-runtime.js</runtimeFileName>
              <modular>true</modular>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>bundle</id>
            <phase>${bundle.phase}</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>node</executable>
              <arguments>
                <argument>src/build/bundle.mjs</argument>
                <argument>--rewrites=${moonbrew.rewrites}</argument>
                <argument>--without=${moonbrew.without}</argument>
                <argument>--editions=${moonbrew.editions}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
