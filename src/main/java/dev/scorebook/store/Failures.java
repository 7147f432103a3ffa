package dev.scorebook.store;

import dev.scorebook.rules.Phrase;
import dev.scorebook.rules.Refusal;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/** Failures of the machine and the store, as refusals that name their cause. */
public final class Failures {
    private Failures() {}

    public static Refusal cannotUse(Path path, IOException failure) {
        return Refusal.Code.UNAVAILABLE.because("cannot use {0}: {1}", "{0}을(를) 쓸 수 없습니다: {1}", path, cause(failure));
    }

    /** Whether it comes of the moment, such as overload or a lost connection, and says nothing about what was being read. */
    public static boolean isPassing(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof Refusal refusal
                        ? refusal.code() == Refusal.Code.TOO_MANY || refusal.code() == Refusal.Code.UNAVAILABLE
                        : cause instanceof DataAccessException
                                || cause instanceof TransactionException
                                || cause instanceof SQLException
                                || cause instanceof InterruptedException
                                || cause instanceof OutOfMemoryError);
    }

    private static Phrase cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return Phrase.of("permission denied", "권한이 없습니다");
        }
        if (failure instanceof FileAlreadyExistsException) {
            return Phrase.of("a file is where a folder should be", "폴더가 있어야 할 자리에 파일이 있습니다");
        }
        if (failure instanceof NoSuchFileException) {
            return Phrase.of("no such file or folder", "그런 파일이나 폴더가 없습니다");
        }
        return Phrase.plain(String.valueOf(
                failure instanceof FileSystemException known ? known.getReason() : failure.getMessage()));
    }

    /** The refusal that it is, or one that names its innermost cause. */
    public static Refusal explained(RuntimeException failure) {
        return failure instanceof Refusal refusal
                ? refusal
                : Refusal.Code.UNAVAILABLE.because(
                        "unexpected failure: {0}",
                        "예상하지 못한 오류: {0}", NestedExceptionUtils.getMostSpecificCause(failure));
    }
}
