// The fragment shader of `BoardMaterial`. It draws a level's meshes, clipped to the level's viewport.
// The game appends soft-edges.wgsl, which defines `soft_edge`.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// The left, bottom, right and top of the viewport, in world units.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> clip: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var board_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var board_sampler: sampler;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
#ifdef VERTEX_COLORS
    let colour = soft_edge(mesh.color);
#else
    let colour = textureSample(board_texture, board_sampler, mesh.uv);
#endif
    let position = mesh.world_position.xy;
    let is_inside = all(position >= clip.xy) && all(position <= clip.zw);
    return vec4(colour.rgb, select(0.0, colour.a, is_inside));
}
