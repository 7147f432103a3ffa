package dev.scorebook.cli.desktop;

import dev.scorebook.rules.Language;
import dev.scorebook.rules.Phrase;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** One small window, in the bundled font, since a system need have none with Korean. */
final class Window implements Screen {
    private static final Color BOARD = new Color(0x0c2a24);
    private static final Color CHALK = new Color(0xeef1e9);
    private static final Color LAMP = new Color(0xffd23f);
    private static final Color KEY = new Color(0x27493f);
    private static final int WIDTH = 500;

    private final Language language;
    private final Font font;
    private final JFrame frame = new JFrame("Scorebook");
    private Runnable onClose = () -> {};

    Window(Language language) {
        this.language = language;
        try (InputStream letters = Window.class.getResourceAsStream("/fonts/Pretendard-Bold.ttf")) {
            font = Font.createFont(Font.TRUETYPE_FONT, letters);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException(e);
        }
        frame.setIconImage(new ImageIcon(Window.class.getResource("/assets/icon-512.png")).getImage());
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent closing) {
                onClose.run();
            }
        });
    }

    @Override
    public void show(Phrase title, Phrase text) {
        SwingUtilities.invokeLater(() -> {
            // The server's shutdown hook stops whatever has been started.
            onClose = () -> {
                frame.setVisible(false);
                new Thread(() -> System.exit(0)).start();
            };
            JProgressBar working = new JProgressBar();
            working.setIndeterminate(true);
            working.setForeground(LAMP);
            working.setBackground(KEY);
            working.setBorderPainted(false);
            draw(title, text, working);
        });
    }

    @Override
    public Choice ask(Phrase title, Phrase text, List<Choice> choices) {
        CompletableFuture<Choice> answer = new CompletableFuture<>();
        SwingUtilities.invokeLater(() -> {
            onClose = () -> answer.complete(choices.get(choices.size() - 1));
            Box row = Box.createHorizontalBox();
            for (Choice choice : choices) {
                JButton button = button(choice, choice == choices.get(0));
                button.addActionListener(pressed -> answer.complete(choice));
                row.add(button);
                row.add(Box.createHorizontalStrut(8));
            }
            draw(title, text, row);
            JButton first = (JButton) row.getComponent(0);
            frame.getRootPane().setDefaultButton(first);
            first.requestFocusInWindow();
        });
        return answer.join();
    }

    @Override
    public boolean browse(String url) {
        try {
            if (System.getProperty("os.name").equals("Linux")) {
                // Java's own way needs GNOME's libraries.
                Process opener = new ProcessBuilder("xdg-open", url)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
                return opener.onExit()
                        .thenApply(ended -> ended.exitValue() == 0)
                        .completeOnTimeout(true, 3, TimeUnit.SECONDS)
                        .join();
            }
            Desktop.getDesktop().browse(URI.create(url));
            return true;
        } catch (IOException | UnsupportedOperationException noBrowser) {
            return false;
        }
    }

    private void draw(Phrase title, Phrase text, JComponent foot) {
        JLabel heading = new JLabel(title.in(language));
        heading.setFont(font.deriveFont(22f));
        heading.setForeground(LAMP);
        JPanel page = new JPanel(new BorderLayout(0, 18));
        page.setBackground(BOARD);
        page.setBorder(BorderFactory.createEmptyBorder(22, 24, 24, 24));
        page.add(heading, BorderLayout.NORTH);
        page.add(paragraph(text.in(language), font), BorderLayout.CENTER);
        page.add(foot, BorderLayout.SOUTH);
        frame.setContentPane(page);
        frame.pack();
        if (!frame.isVisible()) {
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
        }
    }

    /** Unlike a label, it wraps, lets an address be copied, and never reads its text as HTML. */
    static JTextArea paragraph(String text, Font font) {
        JTextArea body = new JTextArea(text);
        body.setEditable(false);
        body.setLineWrap(true);
        body.setWrapStyleWord(true);
        body.setOpaque(false);
        body.setFont(font.deriveFont(15f));
        body.setForeground(CHALK);
        // Its height follows from its width, which a layout would otherwise take away before it asks.
        body.setSize(WIDTH, Short.MAX_VALUE);
        body.setPreferredSize(new Dimension(WIDTH, body.getPreferredSize().height));
        return body;
    }

    private JButton button(Choice choice, boolean first) {
        JButton button = new JButton(choice.label().in(language));
        button.setFont(font.deriveFont(15f));
        button.setBackground(first ? LAMP : KEY);
        button.setForeground(first ? BOARD : CHALK);
        button.setBorder(BorderFactory.createEmptyBorder(12, 16, 12, 16));
        return button;
    }
}
