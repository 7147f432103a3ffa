package dev.scorebook.server;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.scorebook.players.AdminTokenFile;
import dev.scorebook.store.Database;
import dev.scorebook.store.Json;
import dev.scorebook.store.SigningKey;
import java.time.Clock;
import java.util.List;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.micrometer.observation.autoconfigure.ObservationAutoConfiguration;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.http.MediaType;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** The Spring application, on a database that {@link Server} has already opened. */
@SpringBootApplication(
        scanBasePackages = "dev.scorebook",
        proxyBeanMethods = false,
        exclude = {
            // Nothing reads observations, and each request and security filter would make one.
            ObservationAutoConfiguration.class,
            UserDetailsServiceAutoConfiguration.class,
            ErrorMvcAutoConfiguration.class
        })
@EnableScheduling
class Application {

    static ConfigurableApplicationContext run(Settings settings, Database database, SigningKey key, Clock clock) {
        // Settings come from flags and SCOREBOOK_ variables alone, never from a stray SERVER_PORT or application.yml.
        StandardEnvironment environment = new StandardEnvironment();
        environment.getPropertySources().remove(StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME);
        return new SpringApplicationBuilder(Application.class)
                .environment(environment)
                .registerShutdownHook(false)
                .initializers(context -> List.of(settings, settings.folder(), database, database.pool(), key, clock)
                        .forEach(part -> context.getBeanFactory()
                                .registerSingleton("given" + part.getClass().getSimpleName(), part)))
                .run(
                        "--spring.config.location=classpath:server.properties",
                        "--server.address=" + settings.host(),
                        "--server.port=" + settings.port());
    }

    @Bean
    AdminTokenFile.Given givenAdminToken(Settings settings) {
        return new AdminTokenFile.Given(
                settings.variable("ADMIN_TOKEN").map(String::strip).orElse(null));
    }

    @Bean
    ObjectMapper json() {
        return Json.mapper();
    }

    /** The API speaks JSON whatever Accept says. Spring would otherwise refuse a write after it has been stored. */
    @Bean
    WebMvcConfigurer alwaysJson() {
        return new WebMvcConfigurer() {
            @Override
            public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
                negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON, MediaType.ALL);
            }
        };
    }
}
