//! A picture of an app in which each widget can be pointed at.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_with::base64::Base64;
use serde_with::serde_as;

use crate::screen::Screen;
use crate::session::Session;
use crate::{App, Area, Image};

#[serde_as]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Shot {
    /// There is none while a secret shows.
    #[serde_as(as = "Option<Base64>")]
    pub png: Option<Vec<u8>>,
    pub size: [i32; 2],
    /// From back to front.
    pub widgets: Vec<Outline>,
}

/// A window, a widget or a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Outline {
    pub address: String,
    pub role: String,
    /// Its left, top, width and height in the picture, if it shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub area: Option<[i32; 4]>,
    /// The usual one first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub disabled: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub secret: bool,
}

/// What a shot is made from. Most are thrown away unseen, so that work is done late.
pub struct Capture {
    image: Option<Image>,
    /// The left, top, width and height of the part of the screen.
    extent: [i32; 4],
    screen: Screen,
    areas: Vec<Option<Area>>,
}

impl<A: App> Session<A> {
    /// Of all the app's windows, if it has any.
    pub(crate) async fn capture(&mut self, areas: Vec<Option<Area>>) -> Option<Capture> {
        let extent = self.screen.extent_of(&areas)?;
        let image = match self.screen.has_a_secret {
            true => None,
            false => self.app.picture(extent).await,
        };
        Some(Capture { image, extent, screen: self.screen.clone(), areas })
    }
}

impl Capture {
    /// The picture's corner on the screen. It lacks what lies beyond the left and top edges.
    pub fn origin(&self) -> [i32; 2] {
        [self.extent[0].max(0), self.extent[1].max(0)]
    }

    /// It has the widgets that do not show too, such as those of closed menus.
    pub fn live_shot(&self) -> Shot {
        self.with_picture(Image::quick_png)
    }

    fn with_picture(&self, encode: fn(&Image) -> Option<Vec<u8>>) -> Shot {
        let [.., width, height] = self.extent;
        let size = |image: &Image| [image.width as i32, image.height as i32];
        let outlines = self.screen.outlines(&self.areas, self.origin());
        Shot {
            png: self.image.as_ref().and_then(encode),
            size: self.image.as_ref().map_or([width, height], size),
            widgets: outlines.into_iter().map(|(_, outline)| outline).collect(),
        }
    }

    pub(crate) fn shot(&self) -> Shot {
        let mut shot = self.with_picture(Image::png);
        shot.widgets.retain(|widget| widget.area.is_some());
        shot
    }
}

impl Shot {
    /// About how many bytes it takes in a file.
    pub fn weight(&self) -> usize {
        const OF_AN_OUTLINE: usize = 120;
        self.png.as_ref().map_or(0, |png| png.len() * 4 / 3) + OF_AN_OUTLINE * self.widgets.len()
    }
}
