//! Pixels from the screen. Most are thrown away unseen, so they are encoded late.

use png::Compression;

/// A file may claim any size.
const MOST_BYTES: usize = 256 << 20;

#[derive(Clone, Debug)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    /// Four bytes for each pixel: blue, green, red and one that is unused.
    pub pixels: Vec<u8>,
}

impl Image {
    /// Transparency is ignored, as a screen has none.
    pub fn from_png(file: &[u8]) -> Result<Self, png::DecodingError> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let size = reader.output_buffer_size().filter(|&size| size <= MOST_BYTES);
        let mut samples = vec![0; size.ok_or(png::DecodingError::LimitsExceeded)?];
        let frame = reader.next_frame(&mut samples)?;
        let pixel = |samples: &[u8]| match *samples {
            [red, green, blue, ..] => [blue, green, red, 0],
            _ => [samples[0], samples[0], samples[0], 0],
        };
        let all = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        Ok(Self { width: frame.width, height: frame.height, pixels: all.flat_map(pixel).collect() })
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        self.compressed(Compression::Balanced)
    }

    /// A larger file, for a person who is waiting for it.
    pub fn quick_png(&self) -> Option<Vec<u8>> {
        self.compressed(Compression::Fast)
    }

    fn compressed(&self, compression: Compression) -> Option<Vec<u8>> {
        let (pixels, _) = self.pixels.as_chunks::<4>();
        let rgb: Vec<_> = pixels.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(compression);
        encoder.write_header().ok()?.write_image_data(rgb.as_flattened()).ok()?;
        Some(file)
    }
}
