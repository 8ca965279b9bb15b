//! Pictures of the app, read from its display or else painted by its agent, and what is where in them.

use base64::prelude::{BASE64_STANDARD, Engine};
use luthier_drive::{Area, Halt, Hit, Image};
use tokio::time::timeout;

use super::ending::LAST_REQUEST;
use super::{Answer, JvmApp};
use crate::protocol::{Message, request};

/// The agent's message has to stay within the protocol's limit.
const MOST_PIXELS: i64 = 10_000_000;

impl JvmApp {
    pub(super) async fn take_picture(&mut self, area: [i32; 4]) -> Option<Image> {
        if !self.shared.settings.is_portable() {
            let read = self.launch.seat.display.picture(area);
            return read.inspect_err(|why| tracing::debug!("no picture: {why}")).ok();
        }
        // A picture that comes late would be taken for the next one.
        if self.has_frozen || std::mem::replace(&mut self.awaits_a_picture, true) {
            return None;
        }
        let painted = timeout(LAST_REQUEST, self.have_it_painted(area)).await.ok()?;
        self.awaits_a_picture = false;
        painted
    }

    pub(super) async fn locate_nodes(&mut self) -> Result<Vec<Option<Area>>, Halt> {
        let area = |numbers: Vec<i32>| {
            let [left, top, width, height, layer] = numbers.try_into().ok()?;
            Some(Area { bounds: [left, top, width, height], layer })
        };
        let entries = self.ask_about(&request::Areas {}).await?.unwrap_or_default();
        Ok(entries.into_iter().map(area).collect())
    }

    pub(super) async fn look_at_a_point(
        &mut self,
        node: usize,
        pixel: [usize; 2],
    ) -> Result<Answer<Hit>, Halt> {
        let hit = self.ask_about(&request::Point { node, pixel: pixel.into() }).await?;
        let variables = &self.shared.settings.variables;
        Ok(hit.map(|hit| Hit {
            value: hit.value.map(|text| variables.with_placeholders(&text, |it| self.clean(it))),
            part: hit.part.map(|text| self.clean(&text)),
            ..hit
        }))
    }

    async fn have_it_painted(&mut self, [left, top, width, height]: [i32; 4]) -> Option<Image> {
        // As on a screen, nothing lies beyond its left and top edges.
        let (width, height) =
            (width.saturating_add(left.min(0)), height.saturating_add(top.min(0)));
        let is_sound =
            width > 0 && (1..=MOST_PIXELS).contains(&(i64::from(width) * i64::from(height)));
        let jvm = *self.jvms.last().filter(|_| is_sound)?;
        let area = [left.max(0), top.max(0), width, height].map(|it| it as usize).into();
        let is_a_picture = |message: &Message| matches!(message, Message::Picture(_));
        let answer = self.ask_at_once(jvm, &request::Paint { area }, is_a_picture).await?;
        let Message::Picture(text) = answer else { return None };
        let pixels = BASE64_STANDARD.decode(text).ok()?;
        Some(Image { width: width as u32, height: height as u32, pixels })
    }
}
