//! Pixels from the screen. Most are thrown away unseen, so they are encoded late.

#[derive(Clone, Debug)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    /// Four bytes for each pixel: blue, green, red and one that is unused.
    pub pixels: Vec<u8>,
}

impl Image {
    pub fn png(&self) -> Option<Vec<u8>> {
        let rgb: Vec<u8> = self.pixels.chunks_exact(4).flat_map(|p| [p[2], p[1], p[0]]).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().ok()?.write_image_data(&rgb).ok()?;
        Some(file)
    }
}
