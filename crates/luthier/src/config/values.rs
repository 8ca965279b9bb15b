//! The values in `luthier.toml` that are checked as they are read.

use std::borrow::Cow;
use std::str::FromStr;
use std::time::Duration;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Deserialize;

/// A value that is written as text. An error in it gets the line's number.
pub struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: std::fmt::Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

impl<T> JsonSchema for Parsed<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        String::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "f64")]
#[schemars(with = "f64")]
pub struct Seconds(pub Duration);

const EXPECTED_SECONDS: &str = "expected a number of seconds, above 0 and up to 1000000";

impl TryFrom<f64> for Seconds {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        let sound = seconds > 0.0 && seconds <= 1e6;
        sound.then(|| Self(Duration::from_secs_f64(seconds))).ok_or(EXPECTED_SECONDS)
    }
}

impl FromStr for Seconds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<f64>().map_err(|_| EXPECTED_SECONDS)?.try_into()
    }
}

pub struct ScreenSize(pub u16, pub u16);

impl FromStr for ScreenSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |text: &str| text.trim().parse().ok().filter(|n| (200..=8192).contains(n));
        let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
        let expected = "expected a size such as \"1280x1024\", each side from 200 to 8192";
        sides.map(|(width, height)| Self(width, height)).ok_or(expected)
    }
}

/// Such as `de` or `de_DE`.
pub struct Locale(pub String);

impl FromStr for Locale {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.trim().split('.').next().unwrap_or_default();
        let (language, country) = name.split_once(['_', '-']).unwrap_or((name, ""));
        let is_code =
            |s: &str| (2..=3).contains(&s.len()) && s.chars().all(|c| c.is_ascii_alphanumeric());
        if !is_code(language) || !(country.is_empty() || is_code(country)) {
            return Err("expected a locale such as \"de\" or \"de_DE\"");
        }
        let locale = format!("{}_{}", language.to_lowercase(), country.to_uppercase());
        Ok(Self(locale.trim_end_matches('_').to_owned()))
    }
}
