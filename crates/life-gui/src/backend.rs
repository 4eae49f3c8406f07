//! Draws egui's shapes on the CPU. Nothing else knows the crate that does it.

use egui::{ClippedPrimitive, TexturesDelta};
use egui_software_backend::{BufferMutRef, ColorFieldOrder, EguiSoftwareRender};

pub(crate) struct Backend {
    renderer: EguiSoftwareRender,
    /// From the passes since the last drawing.
    textures: TexturesDelta,
}

impl Backend {
    pub(crate) fn new() -> Backend {
        // In memory, `0xRRGGBB` begins with blue.
        Backend {
            renderer: EguiSoftwareRender::new(ColorFieldOrder::Bgra),
            textures: TexturesDelta::default(),
        }
    }

    pub(crate) fn update_textures(&mut self, change: TexturesDelta) {
        self.textures.append(change);
    }

    /// Blends the shapes over what `pixels` holds.
    pub(crate) fn draw(&mut self, shapes: &[ClippedPrimitive], scale: f32, pixels: &mut [u32], width: usize) {
        let height = pixels.len() / width;
        let mut buffer = BufferMutRef::new(bytemuck::cast_slice_mut(pixels), width, height);
        self.renderer.render(&mut buffer, shapes, &std::mem::take(&mut self.textures), scale);
    }
}
