"""The kinds of file that models and skies come in."""

GLTF = (".glb", ".gltf", ".vrm")
MODELS = (*GLTF, ".obj", ".fbx", ".stl", ".vox")
SKIES = (".hdr", ".exr")
HOW_TO_EXPORT = "In Blender, open or import it, then choose File > Export > glTF 2.0 (.glb)."


def suffix_of(name: str) -> str:
    _, dot, ending = name.strip().lower().rpartition(".")
    return dot and dot + ending


def not_a_model(name: str) -> str:
    return f"{name} is not glTF (.glb, .gltf), OBJ, FBX, STL or VOX, which are what loads. {HOW_TO_EXPORT}"


def not_a_sky(name: str) -> str:
    return f"{name} is not a sky that loads. Save it as Radiance HDR (.hdr), twice as wide as it is high."
