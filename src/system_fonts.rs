//! Finds installed fonts, for characters that the built-in font lacks.

use fontdb::{Database, FaceInfo, ID, Style, Weight};

/// One face of a font file.
pub(crate) struct FontFile {
    pub bytes: Vec<u8>,
    /// The index of the face in the file.
    pub index: u32,
}

/// The fonts that are installed.
pub(crate) struct SystemFonts {
    database: Database,
    /// Every face, the plainest first.
    faces: Vec<ID>,
}

impl SystemFonts {
    /// Lists the installed fonts. That reads the start of every font file.
    pub fn load() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        let mut faces: Vec<&FaceInfo> = database.faces().collect();
        faces.sort_by_key(|face| plainest_first(face));
        let faces = faces.iter().map(|face| face.id).collect();
        Self { database, faces }
    }

    /// Returns the plainest face that passes `is_suitable`. That function gets the bytes of a font
    /// file and the index of a face in it.
    pub fn find(&self, is_suitable: impl Fn(&[u8], u32) -> bool) -> Option<FontFile> {
        let load_if_suitable = |bytes: &[u8], index: u32| {
            is_suitable(bytes, index).then(|| FontFile { bytes: bytes.to_vec(), index })
        };
        let mut faces = self.faces.iter();
        faces.find_map(|&face| self.database.with_face_data(face, load_if_suitable).flatten())
    }
}

/// Returns a sort key that prefers upright faces, then normal weight, then proportional spacing,
/// then faces without serifs.
fn plainest_first(face: &FaceInfo) -> impl Ord + use<> {
    let is_slanted = face.style != Style::Normal;
    let distance_from_normal_weight = face.weight.0.abs_diff(Weight::NORMAL.0);
    let name = &face.post_script_name;
    let is_sans_serif = name.contains("Sans") || name.contains("Gothic");
    (is_slanted, distance_from_normal_weight, face.monospaced, !is_sans_serif)
}
