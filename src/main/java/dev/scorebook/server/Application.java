package dev.scorebook.server;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.scorebook.club.players.AdminTokenFile;
import dev.scorebook.club.settings.ClubClock;
import dev.scorebook.club.settings.ClubSettings;
import dev.scorebook.files.backup.Restoring;
import dev.scorebook.store.DataFolder;
import dev.scorebook.store.Database;
import dev.scorebook.store.Json;
import dev.scorebook.store.SigningKey;
import dev.scorebook.web.Machine;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.aot.AotDetector;
import org.springframework.beans.factory.aot.BeanRegistrationAotProcessor;
import org.springframework.boot.LazyInitializationExcludeFilter;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.micrometer.observation.autoconfigure.ObservationAutoConfiguration;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.SpringProperties;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.http.MediaType;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.stereotype.Controller;
import org.springframework.util.ClassUtils;
import org.springframework.validation.Validator;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** The Spring application, on a database that {@link Server} opens. */
@SpringBootApplication(
        scanBasePackages = "dev.scorebook",
        proxyBeanMethods = false,
        exclude = {
            // Nothing reads observations, and each request and security filter would make one.
            ObservationAutoConfiguration.class,
            UserDetailsServiceAutoConfiguration.class,
            ErrorMvcAutoConfiguration.class
        },
        // It comes with springdoc. The records check their own values, and it would only lengthen every start.
        excludeName = "org.springframework.boot.validation.autoconfigure.ValidationAutoConfiguration")
@EnableScheduling
public class Application {
    /** The jar has it. Tests run before it is made, and find the same beans by scanning. */
    private static final String AHEAD_OF_TIME = Application.class.getName() + "__ApplicationContextInitializer";

    record Storage(Database database, SigningKey key) {}

    /** The time, whatever the club's zone is. */
    record Time(Clock clock) {}

    /** Only for the build, which has Spring work out the beans ahead of time and makes none of them. */
    public static void main(String[] arguments) {
        run(
                Settings.local(new DataFolder(Path.of("unused")), null, Map.of()),
                0,
                Optional.<Server>empty()::orElseThrow,
                Optional.<Storage>empty()::orElseThrow,
                Clock.systemUTC());
    }

    /** @param storage waits until it is open */
    static ConfigurableApplicationContext run(
            Settings settings, int port, Supplier<Server> server, Supplier<Storage> storage, Clock clock) {
        // Settings come from flags and SCOREBOOK_ variables alone, never from a stray SERVER_PORT or application.yml.
        // On two cores, loading classes ahead in another thread only takes time from the database's start.
        System.setProperty("spring.backgroundpreinitializer.ignore", "true");
        StandardEnvironment environment = new StandardEnvironment();
        environment.getPropertySources().remove(StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME);
        SpringProperties.setFlag(AotDetector.AOT_ENABLED, ClassUtils.isPresent(AHEAD_OF_TIME, null));
        return new SpringApplicationBuilder(Application.class)
                .main(Application.class)
                .environment(environment)
                .registerShutdownHook(false)
                .initializers((GenericApplicationContext context) -> {
                    give(context, Settings.class, () -> settings);
                    give(context, Server.class, server);
                    give(context, DataFolder.class, settings::folder);
                    give(context, Time.class, () -> new Time(clock));
                    give(context, Database.class, () -> storage.get().database());
                    give(
                            context,
                            DataSource.class,
                            () -> storage.get().database().pool());
                    give(context, SigningKey.class, () -> storage.get().key());
                })
                .run(
                        "--spring.config.location=classpath:server.properties",
                        "--server.address=" + NetworkSetup.plainHost(settings),
                        "--server.port=" + port);
    }

    /** The server closes them, after the application. */
    private static <T> void give(GenericApplicationContext context, Class<T> type, Supplier<T> part) {
        context.registerBean("given" + type.getSimpleName(), type, part, definition -> {
            definition.setDestroyMethodName("");
            definition.setAttribute(BeanRegistrationAotProcessor.IGNORE_REGISTRATION_ATTRIBUTE, true);
        });
    }

    /** Libraries' beans and routes are made when they are first needed. Others of ours have work to do from the start. */
    @Bean
    static LazyInitializationExcludeFilter eager() {
        return (name, definition, type) -> type.getName().startsWith("dev.scorebook.")
                && !AnnotatedElementUtils.hasAnnotation(type, Controller.class);
    }

    @Bean
    AdminTokenFile.Given givenAdminToken(Settings settings) {
        return new AdminTokenFile.Given(
                settings.variable("ADMIN_TOKEN").map(String::strip).orElse(null));
    }

    @Bean
    ClubSettings.Given operatorsChoices(Settings settings) {
        return new ClubSettings.Given(
                settings.openness(), Settings.namedZone(settings.environment()).orElse(null));
    }

    @Bean
    Clock clock(Time time, ClubSettings settings) {
        return new ClubClock(time.clock(), settings);
    }

    @Bean
    Restoring restoring(Server server) {
        return server.restoring();
    }

    @Bean
    Machine machine(Settings settings) {
        return new Machine(OwnMachine::sent, settings.folder().path(), settings.demo());
    }

    @Bean
    ObjectMapper json() {
        return Json.mapper();
    }

    /** Spring MVC would otherwise start Bean Validation for itself. */
    @Bean
    WebMvcConfigurer noValidator() {
        return new WebMvcConfigurer() {
            @Override
            public Validator getValidator() {
                return Validator.forInstanceOf(Object.class, (body, errors) -> {});
            }
        };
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
