FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
COPY pom.xml .
COPY src/main src/main
RUN mvn -B -q -Dmaven.test.skip package \
    && java -Djarmode=tools -jar target/lab-arcade.jar extract --layers --destination layers

FROM eclipse-temurin:25-jre
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin arcade \
    && install -d -o arcade -g arcade /data
WORKDIR /app
# The libraries change less often than the application, so they are a layer of their own.
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/application/ ./
COPY deploy/train deploy/health ./
# The cache fits only the JVM that made it, so it is made in this stage.
RUN bash train

ENV ARCADE_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s CMD ["bash", "/app/health"]
# Base64 without the JVM's own machine code, in case the base image is older than the fix for CVE-2026-114938.
# No machine code from the cache, which would crash on an older processor than the one that built the image.
ENTRYPOINT ["java", "-XX:AOTCache=lab-arcade.aot", "-XX:+UseSerialGC", "-XX:+UseCompressedOops", "-XX:-UseBASE64Intrinsics", \
            "-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching", \
            "-XX:MaxRAMPercentage=40", "-Xms128m", "-XX:TrimNativeHeapInterval=5000", \
            "-XX:+ExitOnOutOfMemoryError", "-jar", "lab-arcade.jar"]
