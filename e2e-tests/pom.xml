<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.moonbrew</groupId>
    <artifactId>moonbrew</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>e2e-tests</artifactId>
  <description>Tests of the built engine, under Node or in a browser, and benchmarks.</description>

  <dependencies>
    <dependency>
      <groupId>dev.moonbrew</groupId>
      <artifactId>test-kit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.moonbrew</groupId>
      <artifactId>cli</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- For the test of the module table and for the generated references. -->
    <dependency>
      <groupId>dev.moonbrew</groupId>
      <artifactId>web-frontend</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Leaves out the tests that need a browser. The quick run switches it on. -->
    <profile>
      <id>no-page</id>
      <properties>
        <groups>no-page</groups>
        <!-- Two classes run at a time, each in a JVM with its own Node. -->
        <forkCount>2</forkCount>
      </properties>
    </profile>
  </profiles>
</project>
