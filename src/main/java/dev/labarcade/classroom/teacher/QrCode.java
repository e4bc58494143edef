package dev.labarcade.classroom.teacher;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import dev.labarcade.engine.text.BadInputException;
import java.util.Map;

/**
 * A QR code, described so that a template can draw it as SVG.
 *
 * @param size the length of a side in modules (the code's small squares), including the margin that scanners need
 * @param path the SVG path data that draws the dark modules
 */
public record QrCode(int size, String path) {

    static QrCode of(String text) {
        try {
            BitMatrix modules = new QRCodeWriter()
                    .encode(text, BarcodeFormat.QR_CODE, 0, 0, Map.of(EncodeHintType.ERROR_CORRECTION, "M"));
            StringBuilder path = new StringBuilder();
            for (int y = 0; y < modules.getHeight(); y++) {
                for (int x = 0; x < modules.getWidth(); x++) {
                    path.append(modules.get(x, y) ? "M" + x + " " + y + "h1v1h-1z" : "");
                }
            }
            return new QrCode(modules.getWidth(), path.toString());
        } catch (WriterException e) {
            throw new BadInputException(
                    "The address of this site is too long for a QR code. Set a shorter ARCADE_PUBLIC_URL.");
        }
    }
}
