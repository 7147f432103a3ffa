package dev.scorebook.store;

import java.util.Base64;

/** The text form of a key. */
public final class Pem {
    private Pem() {}

    static String write(String label, byte[] der) {
        return "-----BEGIN " + label + "-----\n"
                + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der) + "\n-----END " + label + "-----\n";
    }

    /** @throws IllegalArgumentException if what is between the markers is not base64 */
    public static byte[] read(String pem) {
        return Base64.getDecoder().decode(pem.replaceAll("-----[A-Z ]+-----|[\\s\\uFEFF]", ""));
    }
}
