//! Reads colours from the asset files, and makes the shaded and the lit side of a colour.

use ecolor::Color32;
use serde::{Deserialize, Deserializer, de::Error};

/// Shade is a little blue, and light is a little yellow, as they are outdoors.
const SHADE: Color32 = Color32::from_rgb(0x16, 0x18, 0x38);
const LIGHT: Color32 = Color32::from_rgb(0xff, 0xfb, 0xe0);

/// Returns `colour` in the shade. `amount` goes from 0 to 1.
pub(super) fn shaded(colour: Color32, amount: f32) -> Color32 {
    colour.lerp_to_gamma(SHADE, amount)
}

/// Returns `colour` in bright light. `amount` goes from 0 to 1.
pub(super) fn lit(colour: Color32, amount: f32) -> Color32 {
    colour.lerp_to_gamma(LIGHT, amount)
}

/// Reads a colour that is written as `"#rrggbb"` or `"#rrggbbaa"`.
pub(super) fn deserialize_hex<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Color32, D::Error> {
    let text = String::deserialize(deserializer)?;
    Color32::from_hex(&text).map_err(|_| D::Error::custom(format!("{text} is not a colour")))
}

/// Declares a struct whose fields are all colours, which [`deserialize_hex`] reads.
macro_rules! colour_struct {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident,)* }) => {
        $(#[$doc])*
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name {
            $(
                $(#[$field_doc])*
                #[serde(deserialize_with = "crate::picture::colour::deserialize_hex")]
                pub $field: ecolor::Color32,
            )*
        }
    };
}
pub(super) use colour_struct;

/// The contrast ratio of the Web Content Accessibility Guidelines. It ignores hue.
#[cfg(test)]
pub(crate) fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|colour| {
        let linear = ecolor::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    one.max(other) / one.min(other)
}
