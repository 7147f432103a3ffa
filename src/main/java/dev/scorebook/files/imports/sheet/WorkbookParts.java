package dev.scorebook.files.imports.sheet;

import dev.scorebook.rules.Refusal;
import java.io.BufferedOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLEventFactory;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.StartElement;
import javax.xml.stream.events.XMLEvent;
import org.dhatim.fastexcel.reader.CellRangeAddress;

/**
 * A pass over a workbook before the library reads it. The library gathers a cell of any size in memory, tells nothing
 * of merged cells, and fails on a date that is stored in ISO form.
 */
final class WorkbookParts {
    private static final int MOST_BYTES_A_CELL = 1 << 20;
    private static final int EXCELS_COLUMNS = 16_384;
    private static final int MOST_SHEETS = 1000;
    private static final Pattern PAST_THE_LAST_COLUMN = Pattern.compile("\\$?\\p{Alpha}{4}");
    private static final QName TYPE = new QName("t");

    private final XMLInputFactory xml = XMLInputFactory.newFactory();
    private final Map<String, String> partOfSheet = new HashMap<>();
    private final Map<String, List<CellRangeAddress>> mergedDown = new HashMap<>();
    private final Set<String> withIsoDates = new HashSet<>();
    private LocalDate dayZero = LocalDate.of(1899, 12, 30);
    private int sheets;

    WorkbookParts(Upload file) throws IOException, XMLStreamException {
        xml.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        xml.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try (ZipFile zip = new ZipFile(file.path().toFile())) {
            List<? extends ZipEntry> entries = Collections.list(zip.entries());
            // By unpacking it, because the sizes that a zip file declares can be false.
            long total = 0;
            for (ZipEntry entry : entries) {
                try (InputStream in = zip.getInputStream(entry)) {
                    total = Upload.copy(in, OutputStream.nullOutputStream(), total);
                }
            }
            for (ZipEntry entry : entries) {
                if (entry.getName().matches("(?i).*\\.(xml|rels)") && entry.getSize() != 0) {
                    try (Metered in = new Metered(zip.getInputStream(entry))) {
                        scan(entry.getName(), in);
                    }
                }
            }
        }
        for (String part : withIsoDates) {
            retypeIsoDates(file, part);
        }
    }

    /** The day that its dates are counted from. */
    LocalDate dayZero() {
        return dayZero;
    }

    List<CellRangeAddress> mergedDown(String sheetId) {
        return mergedDown.getOrDefault(partOfSheet.getOrDefault(sheetId, ""), List.of());
    }

    static Refusal cellTooLong() {
        return Refusal.Code.TOO_LARGE.because(
                "a cell of a workbook can have at most {0} characters",
                "엑셀 파일의 칸 하나는 {0}자까지 됩니다", WorkbookSheet.LONGEST_CELL);
    }

    private void scan(String part, Metered in) throws XMLStreamException {
        XMLStreamReader reader = xml.createXMLStreamReader(in);
        int cells = 0;
        while (reader.hasNext()) {
            if (reader.next() != XMLStreamConstants.START_ELEMENT) {
                continue;
            }
            String element = reader.getLocalName();
            // A cell's text may come in any number of runs.
            if (!element.equals("t") && !element.equals("r") && !element.equals("v") && !element.equals("rPr")) {
                in.sinceElement = 0;
            }
            switch (element) {
                case "row" -> cells = 0;
                case "c" -> {
                    cells++;
                    if ((part.contains("worksheets") && cells > EXCELS_COLUMNS)
                            || PAST_THE_LAST_COLUMN
                                    .matcher(attribute(reader, "r"))
                                    .lookingAt()) {
                        throw Sheet.tooWide();
                    }
                    if (attribute(reader, "t").equals("d")) {
                        withIsoDates.add(part);
                    }
                }
                case "mergeCell" -> {
                    CellRangeAddress range = CellRangeAddress.valueOf(attribute(reader, "ref"));
                    if (range.getLastRow() > range.getFirstRow()) {
                        mergedDown
                                .computeIfAbsent(fileName(part), none -> new ArrayList<>())
                                .add(range);
                    }
                }
                default -> noteOfWorkbook(part, reader);
            }
        }
    }

    private void noteOfWorkbook(String part, XMLStreamReader reader) {
        String element = reader.getLocalName();
        if (element.equals("Relationship") && part.endsWith("workbook.xml.rels")) {
            partOfSheet.put(attribute(reader, "Id"), fileName(attribute(reader, "Target")));
        } else if (element.equals("workbookPr") && attribute(reader, "date1904").matches("1|true")) {
            dayZero = LocalDate.of(1904, 1, 1);
        } else if (element.equals("sheet") && ++sheets > MOST_SHEETS) {
            throw Refusal.Code.TOO_LARGE.because(
                    "a workbook can have at most {0} sheets", "엑셀 파일의 시트는 {0}개까지 됩니다", MOST_SHEETS);
        }
    }

    /** Marks them as text, in the server's own copy of the file. */
    private void retypeIsoDates(Upload file, String part) throws IOException, XMLStreamException {
        XMLEventFactory events = XMLEventFactory.newFactory();
        try (FileSystem zip = FileSystems.newFileSystem(file.path(), Map.of("useTempFile", true))) {
            Path retyped = zip.getPath(part + ".retyped");
            try (InputStream in = Files.newInputStream(zip.getPath(part));
                    OutputStream out = new BufferedOutputStream(Files.newOutputStream(retyped))) {
                XMLEventWriter writer = XMLOutputFactory.newDefaultFactory().createXMLEventWriter(out, "UTF-8");
                for (XMLEventReader reader = xml.createXMLEventReader(in); reader.hasNext(); ) {
                    XMLEvent event = reader.nextEvent();
                    if (event instanceof StartElement cell
                            && cell.getName().getLocalPart().equals("c")) {
                        List<Attribute> attributes = new ArrayList<>();
                        cell.getAttributes()
                                .forEachRemaining(one -> attributes.add(
                                        one.getName().equals(TYPE)
                                                        && one.getValue().equals("d")
                                                ? events.createAttribute(TYPE, "str")
                                                : one));
                        writer.add(
                                events.createStartElement(cell.getName(), attributes.iterator(), cell.getNamespaces()));
                    } else if (!event.isStartDocument()) {
                        writer.add(event);
                    }
                }
                writer.flush();
            }
            Files.move(retyped, zip.getPath(part), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static String attribute(XMLStreamReader reader, String name) {
        return Objects.requireNonNullElse(reader.getAttributeValue(null, name), "");
    }

    private static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Keeps one endless cell from being gathered in memory. */
    private static final class Metered extends FilterInputStream {
        private long sinceElement;

        Metered(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = super.read(buffer, offset, length);
            sinceElement += read;
            if (sinceElement > MOST_BYTES_A_CELL) {
                throw cellTooLong();
            }
            return read;
        }
    }
}
