FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml ./
COPY .mvn .mvn
COPY db db
COPY src/main src/main
RUN mvn -B -q -Dmaven.test.skip=true -Dspotless.check.skip=true -Dquick package

FROM eclipse-temurin:17-jre
RUN useradd --system --create-home --home-dir /data scorebook \
    && install --directory --owner scorebook --mode 700 /data/backups
COPY --from=build /build/target/scorebook.jar /app/scorebook.jar
COPY serve.options /app/
USER scorebook
ENV SCOREBOOK_DATA=/data SCOREBOOK_HOST=0.0.0.0 LC_ALL=C.UTF-8
VOLUME /data
# 80 and 443 are for SCOREBOOK_DOMAIN.
EXPOSE 8080 80 443
ENTRYPOINT ["java", "@/app/serve.options", "-jar", "/app/scorebook.jar"]
CMD ["serve"]
