//! Loads the look of each chapter from `assets/sceneries.ron`, which is compiled into the program.

use std::sync::LazyLock;

use ecolor::Color32;
use emath::Vec2;
use serde::Deserialize;

use super::colour::{colour_struct, deserialize_hex};

static SCENERIES: LazyLock<Sceneries> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/sceneries.ron")).expect("the sceneries are valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sceneries {
    /// Chapters take these in turn.
    chapters: Vec<Scenery>,
    high_contrast: Scenery,
    print: Scenery,
}

/// The look of a chapter: its colours, its light, and what grows and stands round its boards.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scenery {
    pub water: WaterColours,
    pub land: LandColours,
    pub board: GroundColours,
    pub(super) walls: WallStyle,
    pub(super) light: Light,
    /// The two kinds of large plant. The first is the commoner.
    pub(super) plants: [PropKind; 2],
    /// What is strewn over the ground.
    pub(super) ground_cover: PropKind,
    /// The one building.
    pub(super) landmark: PropKind,
    /// What floats in the sea.
    pub(super) floater: PropKind,
}

colour_struct! {
    /// The colours of the sea.
    WaterColours {
        /// The open sea, which is the background of the window.
        deep,
        shallow,
        /// The surf, and the crests of waves.
        foam,
    }
}

colour_struct! {
    /// The colours of an island and of its plants.
    LandColours {
        cliff,
        sand,
        grass,
        leaves,
        blossom,
    }
}

colour_struct! {
    /// The colours of the parts of a board that never move.
    GroundColours {
        frame,
        floor,
        /// Every second cell of the floor.
        floor_dark,
        wall,
    }
}

/// What the walls of a board are made of.
#[derive(Clone, Copy, Deserialize)]
pub(super) enum WallStyle {
    Hedge,
    Rock,
    Brick,
}

/// The time of day.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Light {
    /// The colours of buildings and boats are multiplied by this.
    #[serde(deserialize_with = "deserialize_hex")]
    pub tint: Color32,
    /// How far to the right the shadow of something one unit high falls. It is negative for the left.
    pub shadow: f32,
    /// Whether windows and lanterns glow.
    pub has_lamps: bool,
}

impl Light {
    /// Returns how far the shadow of something that is `height` high lies from its foot.
    pub fn shadow_offset(&self, height: f32) -> Vec2 {
        height * Vec2::new(self.shadow, 0.3)
    }
}

/// The name of a drawing in `assets/props.ron`. A prop is scenery, and plays no part in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub(super) enum PropKind {
    Oak,
    Palm,
    Pine,
    SnowyPine,
    Cypress,
    Cactus,
    Reeds,
    Toadstool,
    Crystal,
    Shrub,
    Boulder,
    Flowers,
    Tuft,
    Pebbles,
    Starfish,
    Fireflies,
    Windmill,
    Hut,
    Cottage,
    Lighthouse,
    Pagoda,
    Temple,
    Pyramid,
    Igloo,
    Tent,
    Volcano,
    Sailboat,
    Buoy,
    Whale,
    Ducks,
    Iceberg,
    Lanterns,
    Reef,
    Flag,
}

impl Scenery {
    /// Returns the scenery of a level that is in no chapter.
    pub fn plain() -> &'static Self {
        Self::of_chapter(0)
    }

    /// Returns the scenery of the chapter with `index`. After the last scenery comes the first.
    pub fn of_chapter(index: usize) -> &'static Self {
        &SCENERIES.chapters[index % SCENERIES.chapters.len()]
    }

    /// Returns the colours of the high-contrast theme: a white floor, and black walls on a black sea.
    pub fn high_contrast() -> &'static Self {
        &SCENERIES.high_contrast
    }

    /// Returns the colours for paper: a white floor, and grey walls.
    pub fn print() -> &'static Self {
        &SCENERIES.print
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::{THEME, contrast};

    #[test]
    fn text_can_be_read_on_every_sea() {
        let colours = &THEME.on_sea;
        for (index, scenery) in
            SCENERIES.chapters.iter().chain([Scenery::high_contrast()]).enumerate()
        {
            for text in [colours.text, colours.muted, colours.gold] {
                assert!(contrast(text, scenery.water.deep) >= 4.5, "{text:?} in scenery {index}");
            }
        }
    }

    #[test]
    fn text_can_be_read_on_every_panel_and_button() {
        for (palette, minimum) in
            [(&THEME.light, 4.5), (&THEME.dark, 4.5), (&THEME.high_contrast, 7.0)]
        {
            let mut pairs = vec![(palette.on_accent, palette.accent)];
            for surface in [palette.background, palette.panel, palette.raised] {
                let texts = [
                    palette.text,
                    palette.muted,
                    palette.accent_text,
                    palette.good,
                    palette.bad,
                    palette.gold,
                ];
                pairs.extend(texts.map(|text| (text, surface)));
            }
            pairs.extend(
                [palette.text, palette.muted, palette.bad].map(|text| (text, palette.hovered)),
            );
            pairs.retain(|&(text, surface)| contrast(text, surface) < minimum);
            assert_eq!(pairs, []);
        }
    }

    #[test]
    fn what_stops_or_ends_a_move_stands_out_from_every_floor_without_colour() {
        let pieces = &THEME.board;
        for (index, scenery) in SCENERIES
            .chapters
            .iter()
            .chain([Scenery::print(), Scenery::high_contrast()])
            .enumerate()
        {
            let wall = scenery.board.wall;
            let tiles = [pieces.pit, pieces.goal, pieces.circuit, pieces.crate_side];
            for colour in tiles.into_iter().chain([wall, pieces.plank_top, pieces.robot_side]) {
                let ratio = contrast(colour, scenery.board.floor_dark);
                assert!(ratio >= 3.0, "{colour:?} in scenery {index} has only {ratio}");
            }
        }
    }

    #[test]
    fn each_chapter_of_the_campaign_has_a_sea_and_plants_of_its_own() {
        const CAMPAIGN_CHAPTERS: usize = 13;
        for index in 0..CAMPAIGN_CHAPTERS {
            let scenery = Scenery::of_chapter(index);
            for earlier in (0..index).map(Scenery::of_chapter) {
                assert_ne!(scenery.water.deep, earlier.water.deep);
                assert_ne!((scenery.plants, scenery.landmark), (earlier.plants, earlier.landmark));
            }
        }
    }
}
