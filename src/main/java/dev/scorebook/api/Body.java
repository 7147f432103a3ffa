package dev.scorebook.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record that requests send. Any of its fields can arrive as null, so the OpenAPI description goes by
 * {@link Required}, and not by their types.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Body {
    /** Whether a string may be sent in its place. */
    boolean orText() default false;

    /** A field without which the request is refused. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.RECORD_COMPONENT)
    @interface Required {}
}
