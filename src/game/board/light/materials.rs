//! The two materials of the light, for the shaders in assets/shaders.

use bevy::asset::uuid_handle;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, BlendComponent, BlendFactor, BlendOperation, BlendState, RenderPipelineDescriptor,
    SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

const BEAMS: Handle<Shader> = uuid_handle!("7c1f0a52-3d0e-4b8f-9a41-5e2b6c9d1a01");
const DARKNESS: Handle<Shader> = uuid_handle!("7c1f0a52-3d0e-4b8f-9a41-5e2b6c9d1a02");

pub(super) fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    let beams = Shader::from_wgsl(include_str!("../../../../assets/shaders/beams.wgsl"), "beams.wgsl");
    let darkness = Shader::from_wgsl(include_str!("../../../../assets/shaders/darkness.wgsl"), "darkness.wgsl");
    for (handle, shader) in [(BEAMS, beams), (DARKNESS, darkness)] {
        shaders.insert(&handle, shader).expect("a handle with a fixed id is never stale");
    }
    app.add_plugins((Material2dPlugin::<Beams>::default(), Material2dPlugin::<Darkness>::default()));
}

/// The result is the new colour times `new`, plus the old one times `old`.
fn blend(descriptor: &mut RenderPipelineDescriptor, new: BlendFactor, old: BlendFactor) {
    let color = BlendComponent { src_factor: new, dst_factor: old, operation: BlendOperation::Add };
    let targets = descriptor.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets);
    for target in targets.flatten() {
        target.blend = Some(BlendState { color, alpha: BlendComponent::OVER });
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct Beams {}

impl Material2d for Beams {
    fn fragment_shader() -> ShaderRef {
        BEAMS.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        blend(descriptor, BlendFactor::One, BlendFactor::One);
        Ok(())
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
pub(in crate::game::board) struct Darkness {
    #[uniform(0)]
    pub seen: Vec4,
    #[uniform(0)]
    pub unseen: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub sight: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    pub light_map: Handle<Image>,
}

impl Material2d for Darkness {
    fn fragment_shader() -> ShaderRef {
        DARKNESS.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        blend(descriptor, BlendFactor::Dst, BlendFactor::Src);
        Ok(())
    }
}
