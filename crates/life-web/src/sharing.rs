//! Copies the world for someone else: as a link, or as RLE.

use life_core::{Text, text};
use life_formats::Format;
use life_workbench::{Problem, Workbench, wording};

use crate::{link, packing};

/// In characters. Some mail programs and school platforms cut a longer link.
const SAFE_LINK: usize = 2000;
/// More would hold up the page, and whatever they were pasted into.
const MAX_COPIED_CELLS: u32 = 2_000_000;

/// Returns what to put on the clipboard, and tells the user what it is.
pub(crate) fn link(bench: &mut Workbench, address: &str) -> Result<String, Problem> {
    let packed = packing::pack(bench.life(), bench.notes());
    let link = packed.and_then(|world| link::write(address, bench.lang(), &world)).ok_or_else(too_large)?;

    let generation = wording::grouped(bench.life().generation(), bench.lang());
    let mut lines = vec![text!(
        "It opens this world paused at generation {generation}, with its rule, its grid and its notes, in English. Paste it in a message, or as the address of an iframe.",
        "Il ouvre ce monde en pause à la génération {generation}, avec sa règle, sa grille et ses notes, en français. Collez-le dans un message, ou comme adresse d'une iframe."
    )];
    if !address.starts_with("http") {
        lines.push(text!(
            "This page is open from a file, so the link works only on this computer. To share it, put the page on a web site and copy the link there.",
            "Cette page est ouverte depuis un fichier : le lien ne fonctionne que sur cet ordinateur. Pour le partager, placez la page sur un site web et copiez le lien depuis ce site."
        ));
    }
    if link.len() > SAFE_LINK {
        let length = wording::grouped(&link.len().into(), bench.lang());
        lines.push(text!(
            "It has {length} characters, and some programs cut so long a link. A file is safer.",
            "Il compte {length} caractères, et certains logiciels coupent un lien aussi long. Un fichier est plus sûr."
        ));
    }
    bench.report(text!("Link copied", "Lien copié"), &lines);
    Ok(link)
}

/// The same, for RLE.
pub(crate) fn rle(bench: &mut Workbench) -> Result<String, Problem> {
    if bench.life().population() > MAX_COPIED_CELLS.into() {
        return Err(too_large().into());
    }
    let rle = bench.document().to_text(Format::Rle).map_err(|_| too_large())?;
    bench.say(text!("The world is copied, as RLE", "Monde copié au format RLE"));
    Ok(rle)
}

fn too_large() -> Text {
    text!(
        "This world is too large to copy: save it as a file",
        "Ce monde est trop grand pour être copié : enregistrez-le dans un fichier"
    )
}
