import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Compiles the rules and their sheets for the browser, into {@code assets/engine.js}. That is the slowest step of a
 * build, and TeaVM's own Maven plugin takes it every time. This one notes which classes went in, and compiles again
 * only when one of them has changed.
 *
 * <p>Its arguments are the folder of compiled classes, and a folder in which to keep the module between builds.
 */
class CompileEngine {
    private static final String ENTRY = "dev.scorebook.web.views.Engine";
    private static final String MODULE = "engine.js";
    private static final Path SELF = Path.of("src/main/build/CompileEngine.java");

    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException, TeaVMToolException {
        Path classes = Path.of(arguments[0]);
        Path kept = Files.createDirectories(Path.of(arguments[1]));
        Path inputs = kept.resolve("inputs");
        Path digest = kept.resolve("digest");
        if (!Files.exists(digest) || !Files.readString(digest).equals(digestOf(classes, Files.readAllLines(inputs)))) {
            Files.deleteIfExists(digest);
            List<String> used = compile(classes, kept);
            Files.write(inputs, used);
            Files.writeString(digest, digestOf(classes, used));
        }
        Path assets = Files.createDirectories(classes.resolve("assets"));
        Files.copy(kept.resolve(MODULE), assets.resolve(MODULE), StandardCopyOption.REPLACE_EXISTING);
        try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(assets.resolve(MODULE + ".gz")))) {
            Files.copy(kept.resolve(MODULE), packed);
        }
    }

    /** @return the project's own class files that went in */
    private static List<String> compile(Path classes, Path into) throws TeaVMToolException {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassPath(libraries());
        tool.setMainClass(ENTRY);
        tool.setTargetDirectory(into.toFile());
        tool.setTargetFileName(MODULE);
        tool.setJsModuleType(JSModuleType.ES2015);
        tool.setObfuscated(true);
        // Without it, an index out of bounds would go on as undefined, where the JVM stops.
        tool.setStrict(true);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            throw new TeaVMToolException("The rules use something that a browser lacks. See docs/adding-a-game.md.");
        }
        return tool.getClasses().stream()
                .map(name -> name.replace('.', '/') + ".class")
                .filter(file -> Files.exists(classes.resolve(file)))
                .sorted()
                .toList();
    }

    private static List<File> libraries() {
        List<File> files = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            files.add(new File(entry));
        }
        return files;
    }

    /** Of those classes, of this program, and of the versions of TeaVM and jte, which their jars' names give. */
    private static String digestOf(Path classes, List<String> used) throws IOException, NoSuchAlgorithmException {
        MessageDigest sum = MessageDigest.getInstance("SHA-256");
        sum.update(Files.readAllBytes(SELF));
        libraries().stream()
                .map(File::getName)
                .filter(name -> name.matches("(teavm-core|jte-runtime)-.*"))
                .sorted()
                .forEach(name -> sum.update(name.getBytes()));
        for (String file : used) {
            if (Files.exists(classes.resolve(file))) {
                sum.update(Files.readAllBytes(classes.resolve(file)));
            }
        }
        return HexFormat.of().formatHex(sum.digest());
    }
}
