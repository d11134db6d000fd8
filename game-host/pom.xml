<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.moonbrew</groupId>
    <artifactId>moonbrew</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>game-host</artifactId>
  <description>A game on the developer's machine: reading, export, server and browser launch.</description>

  <dependencies>
    <dependency>
      <groupId>dev.moonbrew</groupId>
      <artifactId>engine-shared</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.moonbrew</groupId>
      <artifactId>importers</artifactId>
    </dependency>
    <!-- Only so that the bundles are built before they are packed here. -->
    <dependency>
      <groupId>dev.moonbrew</groupId>
      <artifactId>web-frontend</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../web-frontend/target/bundle</directory>
        <targetPath>dev/moonbrew/packed/bundle</targetPath>
      </resource>
      <resource>
        <directory>../static</directory>
        <targetPath>dev/moonbrew/packed/static</targetPath>
        <excludes>
          <exclude>games/*/out/**</exclude>
          <exclude>templates/*/out/**</exclude>
        </excludes>
      </resource>
    </resources>
  </build>
</project>
