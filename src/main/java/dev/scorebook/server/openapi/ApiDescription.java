package dev.scorebook.server.openapi;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.scorebook.api.Access;
import dev.scorebook.api.Answers;
import dev.scorebook.api.Problem;
import dev.scorebook.api.TakesFile;
import dev.scorebook.rules.Kinds;
import dev.scorebook.rules.Rules;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.converter.ResolvedSchema;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springdoc.core.configuration.SpringDocConfiguration;
import org.springdoc.core.customizers.GlobalOperationComponentsCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.method.HandlerMethod;

/** What the OpenAPI document says beyond each route's own signature: tokens, roles, errors, files and facets. */
@Configuration(proxyBeanMethods = false)
class ApiDescription {
    private static final String PROBLEM = "application/problem+json";

    /** @param loadedFirst sets the library's defaults as its class is loaded */
    @Bean
    OpenAPI api(SpringDocConfiguration loadedFirst) {
        // The library would call it any object before RecordSchemas is asked.
        SpringDocUtils.getConfig().removeFromSchemaMap(ObjectNode.class);
        return new OpenAPI()
                .info(new Info()
                        .title("Scorebook")
                        .version("1")
                        .description("Games as events, and the scores that follow from them."))
                .components(new Components()
                        .addSecuritySchemes(
                                "token",
                                new SecurityScheme()
                                        .type(SecurityScheme.Type.HTTP)
                                        .scheme("bearer")));
    }

    @Bean
    GlobalOperationComponentsCustomizer operations() {
        return new GlobalOperationComponentsCustomizer() {
            @Override
            public Operation customize(Operation operation, Components components, HandlerMethod handler) {
                describeAccess(operation, handler);
                describeFacets(operation, handler);
                describeBodies(operation, components, handler);
                return operation;
            }

            @Override
            public Operation customize(Operation operation, HandlerMethod handler) {
                return operation;
            }
        };
    }

    private static void describeAccess(Operation operation, HandlerMethod handler) {
        Access access = handler.getMethodAnnotation(Access.class);
        if (access != null && access.value().compareTo(Access.Who.READER) > 0) {
            String role = "Needs the role " + access.value().name().toLowerCase(Locale.ROOT) + ", or a higher one.";
            operation
                    .addSecurityItem(new SecurityRequirement().addList("token"))
                    .description(operation.getDescription() == null ? role : operation.getDescription() + "\n" + role);
        }
    }

    /** A route that can be narrowed by a kind's facets takes them as a map of all its parameters. */
    private static void describeFacets(Operation operation, HandlerMethod handler) {
        if (Stream.of(handler.getMethodParameters())
                .noneMatch(parameter -> parameter.getParameterType() == Map.class)) {
            return;
        }
        Kinds.all().stream()
                .flatMap(rules -> rules.facets().stream())
                .collect(Collectors.groupingBy(
                        Rules.Facet::name,
                        TreeMap::new,
                        Collectors.flatMapping(
                                facet -> facet.open() ? Stream.<String>empty() : facet.values().stream(),
                                Collectors.toCollection(LinkedHashSet::new))))
                .forEach((name, values) -> operation.addParametersItem(new QueryParameter()
                        .name(name)
                        .description("For a kind that has it")
                        .schema(values.isEmpty() ? Schemas.of("integer") : Schemas.oneOfWords(List.copyOf(values)))));
    }

    private static void describeBodies(Operation operation, Components components, HandlerMethod handler) {
        Schema<?> problem = define(Problem.class, components);
        Answers answers = handler.getMethodAnnotation(Answers.class);
        if (answers != null) {
            Content content = new Content();
            for (String type : answers.value()) {
                content.addMediaType(
                        type, new MediaType().schema(type.startsWith("text/") ? Schemas.of("string") : bytes()));
            }
            answers(operation, content);
        }
        TakesFile file = handler.getMethodAnnotation(TakesFile.class);
        if (file != null) {
            Schema<?> report = define(file.report(), components);
            Schema<?> both = new JsonSchema().addAllOfItem(problem).addAllOfItem(report);
            operation.requestBody(new RequestBody()
                    .required(true)
                    .description("The file itself, not a form")
                    .content(content("application/octet-stream", bytes())));
            answers(operation, content("application/json", report));
            operation
                    .getResponses()
                    .addApiResponse(
                            "422",
                            new ApiResponse()
                                    .description(
                                            "Nothing was stored. With the code invalid_rows, the report's fields come too")
                                    .content(content(
                                            PROBLEM,
                                            new JsonSchema().addAnyOfItem(both).addAnyOfItem(problem))));
        }
        operation
                .getResponses()
                .addApiResponse(
                        "default",
                        new ApiResponse()
                                .description("Refused: code is stable, and detail names the cause")
                                .content(content(PROBLEM, problem)));
    }

    private static void answers(Operation operation, Content content) {
        operation
                .getResponses()
                .addApiResponse("200", new ApiResponse().description("OK").content(content));
    }

    private static Schema<?> define(Class<?> record, Components components) {
        ResolvedSchema resolved =
                ModelConverters.getInstance(true).resolveAsResolvedSchema(new AnnotatedType(record).resolveAsRef(true));
        resolved.referencedSchemas.forEach(components::addSchemas);
        return resolved.schema;
    }

    private static Schema<?> bytes() {
        return Schemas.of("string").format("binary");
    }

    private static Content content(String type, Schema<?> schema) {
        return new Content().addMediaType(type, new MediaType().schema(schema));
    }
}
