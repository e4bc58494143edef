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
# The libraries get a layer of their own, because they change less often than the application.
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/application/ ./
COPY deploy/train deploy/health ./
# Build the JVM's ahead-of-time cache. This happens in the final stage, because the cache works only with the JVM that
# built it.
RUN bash train

ENV ARCADE_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s CMD ["bash", "/app/health"]
# -XX:-UseBASE64Intrinsics turns off the JVM's native Base64 code, in case the base image lacks the fix for
# CVE-2026-114938. -XX:-AOTAdapterCaching keeps machine code out of the ahead-of-time cache, because that code would
# crash on a processor older than the build machine's.
ENTRYPOINT ["java", "-XX:AOTCache=lab-arcade.aot", "-XX:+UseSerialGC", "-XX:+UseCompressedOops", "-XX:-UseBASE64Intrinsics", \
            "-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching", \
            "-XX:MaxRAMPercentage=40", "-Xms128m", "-XX:TrimNativeHeapInterval=5000", \
            "-XX:+ExitOnOutOfMemoryError", "-jar", "lab-arcade.jar"]
