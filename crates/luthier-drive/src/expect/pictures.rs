//! Holds what a widget shows on the screen against a picture that a person has accepted.

use std::path::{Path, PathBuf};

use luthier_model::expectation::{Details, Mask, PictureFiles};
use luthier_model::{Expectation, files};

use super::contrast::{Contrast, Shortfall};
use super::probe::{Probe, numbers_of};
use super::{Aspect, unmet};
use crate::session::StepError;
use crate::{App, Image};

const MOST_BYTES: u64 = 64 << 20;

/// In the picture of a difference: blue, green, red and the unused byte.
const DIFFERS: [u8; 4] = [0, 0, 255, 0];
const MASKED: [u8; 4] = [255, 200, 150, 0];

/// A widget that does not look like its picture.
#[derive(Clone, Debug)]
pub struct PictureChange {
    pub file: PathBuf,
    /// `None` if the file is missing or damaged.
    pub expected: Option<Image>,
    pub actual: Image,
    /// `None` unless the two have the same size.
    pub difference: Option<Image>,
}

/// Left, top, width and height.
type Area = [i64; 4];

/// A widget's picture, where on the screen it was taken, and where a caret blinks there.
pub(super) struct Shot {
    pub image: Image,
    area: [i32; 4],
    caret: Option<[i32; 4]>,
}

impl Shot {
    pub async fn take(probe: &mut Probe<'_, impl App>) -> Result<Self, StepError> {
        if probe.session.screen.has_a_secret {
            return Err(unmet("a secret shows on the screen, so no picture is taken"));
        }
        let entries = probe.entries(Aspect::Area).await?;
        let area = numbers_of(entries.first().map_or(&[][..], Vec::as_slice))?;
        let caret = entries.get(1).map(|entry| numbers_of(entry)).transpose()?;
        let is_whole = |image: &Image| {
            [image.width, image.height].map(i64::from) == [area[2], area[3]].map(i64::from)
                && image.pixels.len() == 4 * image.width as usize * image.height as usize
        };
        match probe.session.app.picture(area).await.filter(is_whole) {
            Some(image) => Ok(Self { image, area, caret }),
            None => Err(unmet("it is not all on the screen, so no picture can be taken")),
        }
    }

    fn within(&self, on_screen: [i32; 4]) -> Area {
        let [left, top, width, height] = on_screen.map(i64::from);
        [left - i64::from(self.area[0]), top - i64::from(self.area[1]), width, height]
    }
}

pub(super) async fn check(
    probe: &mut Probe<'_, impl App>,
    details: &Details,
) -> Result<(), StepError> {
    let Some(name) = &details.picture else { return Ok(()) };
    if name.contains("${") {
        return Err(unmet("a name in the picture's file has no value"));
    }
    let shot = Shot::take(probe).await?;
    let mut masks = Vec::from_iter(shot.caret.map(|caret| shot.within(caret)));
    for mask in details.masks.iter().flatten() {
        masks.push(area_of(mask, &shot, probe).await?);
    }
    let file = probe.session.picture_folder.join(name);
    let expected = load(&file);
    let (why, difference) = match &expected {
        Ok(expected) => match compare(expected, &shot.image, &masks, details)? {
            Some(found) => found,
            None => return Ok(()),
        },
        Err(why) => (why.clone(), None),
    };
    let proposal = PictureFiles::of(&file).proposal;
    let contrast = Contrast::new("picture", file.display(), proposal.display());
    let why =
        format!("{why}; if {} is right, run: luthier accept {}", contrast.actual, file.display());
    let change = PictureChange { file, expected: expected.ok(), actual: shot.image, difference };
    Err(StepError::Differs(Box::new(Shortfall { why, contrast, picture: Some(change) })))
}

async fn area_of(
    mask: &Mask,
    shot: &Shot,
    probe: &mut Probe<'_, impl App>,
) -> Result<Area, StepError> {
    let address = match mask {
        Mask::Area(area) => return Ok(area.map(i64::from)),
        Mask::Widget(address) => address,
    };
    let about = |why: &dyn ToString| unmet(format!("the mask {address}: {}", why.to_string()));
    // As for any picture, a label that names a progress bar or a chart stands for that.
    let details = Details { picture: Some(String::new()), ..Details::default() };
    let masked = Expectation { target: address.clone(), ..Expectation::default() }.with(details);
    let (node, _) = probe.session.screen.locate_expected(&masked).map_err(|why| about(&why))?;
    match Probe::whole(probe.session, node).entries(Aspect::Area).await {
        Ok(entries) => Ok(shot.within(numbers_of(entries.first().map_or(&[][..], Vec::as_slice))?)),
        Err(StepError::Unmet(why)) => Err(about(&why)),
        Err(other) => Err(other),
    }
}

fn load(file: &Path) -> Result<Image, String> {
    if !file.exists() {
        return Err(format!("there is no {} yet", file.display()));
    }
    let bytes = files::read_bytes(file, MOST_BYTES).map_err(|why| why.to_string())?;
    Image::from_png(&bytes).map_err(|why| format!("{} is no PNG: {why}", file.display()))
}

/// How the pictures differ, in words and as a picture, unless that is within the tolerance.
fn compare(
    expected: &Image,
    actual: &Image,
    masks: &[Area],
    details: &Details,
) -> Result<Option<(String, Option<Image>)>, StepError> {
    let size = |image: &Image| format!("{} by {}", image.width, image.height);
    if size(expected) != size(actual) {
        let why = format!("it is {} pixels in place of {}", size(actual), size(expected));
        return Ok(Some((why, None)));
    }
    let shade = details.shade_tolerance.unwrap_or(0);
    let (mut compared, mut differing) = (0_usize, 0_usize);
    let mut pixels = Vec::with_capacity(actual.pixels.len());
    let pairs = expected.pixels.chunks_exact(4).zip(actual.pixels.chunks_exact(4));
    for (position, (old, new)) in (0_i64..).zip(pairs) {
        let (x, y) = (position % i64::from(actual.width), position / i64::from(actual.width));
        let covers = |&[left, top, width, height]: &Area| {
            (left..left + width).contains(&x) && (top..top + height).contains(&y)
        };
        if masks.iter().any(covers) {
            pixels.extend(MASKED);
            continue;
        }
        compared += 1;
        if (0..3).any(|colour| old[colour].abs_diff(new[colour]) > shade) {
            differing += 1;
            pixels.extend(DIFFERS);
        } else {
            pixels.extend(new.iter().map(|level| 192 + level / 4));
        }
    }
    if compared == 0 {
        return Err(unmet("its masks cover all of the picture"));
    }
    let percent = 100.0 * differing as f64 / compared as f64;
    if percent <= details.tolerance.unwrap_or(0.0) {
        return Ok(None);
    }
    let why = format!("{differing} of {compared} pixels differ ({percent:.2}%)");
    Ok(Some((why, Some(Image { pixels, ..actual.clone() }))))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ten pixels in a row, of which the first has this grey.
    fn strip(first: u8) -> Image {
        let mut pixels = vec![100; 40];
        pixels[..3].fill(first);
        Image { width: 10, height: 1, pixels }
    }

    #[test]
    fn only_a_tolerance_or_a_mask_excuses_a_pixel() {
        let holds = |masks: &[Area], tolerance, shade_tolerance| {
            let details = Details { tolerance, shade_tolerance, ..Details::default() };
            matches!(compare(&strip(100), &strip(103), masks, &details), Ok(None))
        };
        assert!(!holds(&[], None, None) && !holds(&[[1, 0, 5, 1]], None, None));
        assert!(holds(&[], Some(10.0), None) && !holds(&[], Some(9.9), None));
        assert!(holds(&[], None, Some(3)) && !holds(&[], None, Some(2)));
        assert!(holds(&[[-3, 0, 4, 1]], None, None) && !holds(&[[0, 0, 10, 1]], None, None));
    }

    #[test]
    fn a_saved_picture_is_read_back_as_it_was() {
        let read = Image::from_png(&strip(7).png().unwrap()).unwrap();
        assert!(matches!(compare(&read, &strip(7), &[], &Details::default()), Ok(None)));
        assert!(Image::from_png(b"\x89PNG").is_err());
    }
}
