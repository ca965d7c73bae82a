"""Looks into a game's models and skies: what loads them, what they name, and what is wrong with them."""

import re
import struct
from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from lanterne.files import DiskFile
from lanterne_core import model_formats
from lanterne_core.file_names import neighbour, spelt
from lanterne_core.model_formats import GLTF, HOW_TO_EXPORT, MODELS, SKIES, suffix_of
from lanterne_things.files import gltf_in

LOADERS = {
    **dict.fromkeys(GLTF, ("GLTFLoader",)),
    ".obj": ("OBJLoader", "MTLLoader", "toCreasedNormals"),
    ".fbx": ("FBXLoader",),
    ".stl": ("STLLoader",),
    ".vox": ("VOXLoader", "buildMesh"),
    ".hdr": ("HDRLoader",),
    ".exr": ("EXRLoader",),
    ".ktx2": ("KTX2Loader",),
    ".tga": ("TGALoader",),
}
DECODERS = {
    "KHR_draco_mesh_compression": "DRACOLoader",
    "KHR_texture_basisu": "KTX2Loader",
    "EXT_meshopt_compression": "MeshoptDecoder",
    "KHR_meshopt_compression": "MeshoptDecoder",
}
SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness"
# fmt: off
EXTENSIONS = {
    *DECODERS, "EXT_materials_bump", "EXT_mesh_gpu_instancing", "EXT_texture_avif", "EXT_texture_webp",
    "KHR_lights_punctual", "KHR_materials_anisotropy", "KHR_materials_clearcoat",
    "KHR_materials_diffuse_roughness", "KHR_materials_dispersion", "KHR_materials_emissive_strength",
    "KHR_materials_ior", "KHR_materials_iridescence", "KHR_materials_sheen", "KHR_materials_specular",
    "KHR_materials_transmission", "KHR_materials_unlit", "KHR_materials_volume", "KHR_mesh_quantization",
    "KHR_texture_transform",
}
OTHER_MODELS = {
    ".3dm", ".3ds", ".3mf", ".abc", ".bam", ".bbmodel", ".blend", ".c4d", ".dae", ".egg", ".lwo", ".ma",
    ".max", ".mb", ".md2", ".ply", ".skp", ".step", ".stp", ".usd", ".usda", ".usdc", ".usdz", ".wrl", ".x3d",
}
# fmt: on
_HEAD = 4096
_OLDEST_FBX = 7000
_FBX_VERSION = re.compile(rb"FBXVersion: *(\d+)")
_FBX_TEXTURE = re.compile(rb"(?i)\.(png|jpe?g|tga|webp|bmp)\b")
_MTL_FILES = re.compile(rb"(?m)^[ \t]*mtllib[ \t]+(.*\S)")
_MTL_TEXTURE = re.compile(
    rb"(?im)^[ \t]*(?:map_\w+|bump|norm|disp)(?:[ \t]+-\w+(?:[ \t]+[-\d.]+)*)*[ \t]+(.*\S)"
)


class Report(NamedTuple):
    addons: tuple[str, ...] = ()
    problem: str = ""
    """The rest of a sentence that starts with the file's name."""
    named: tuple[str, ...] = ()
    """The other files of a glTF."""
    required: tuple[str, ...] = ()
    """Those of them without which it cannot be loaded."""


@dataclass
class Found:
    names: set[str]
    addons: set[str] = field(default_factory=set)
    problems: dict[str, str] = field(default_factory=dict)

    def problem_with(self, written: str) -> str:
        """For a name that the source gives as a model or a sky."""
        if suffix_of(written) in OTHER_MODELS:
            return model_formats.not_a_model(written)
        return self.problems.get(spelt(written, self.names) or "", "")


def has_any(assets: list[DiskFile]) -> bool:
    return any(suffix_of(file.name) in LOADERS for file in assets)


def among(assets: list[DiskFile]) -> Found:
    found = Found({file.name for file in assets})
    for file in (file for file in assets if suffix_of(file.name) in LOADERS):
        report = _report_on(file)
        absent = [name for name in report.required if not neighbour(file.name, name, found.names)]
        problem = report.problem or "".join(
            f"needs {name}, which is not beside it. Copy it there, or export the model as one .glb file."
            for name in absent[:1]
        )
        if problem:
            found.problems[file.name] = f"{file.name} {problem}"
        else:
            found.addons.update(report.addons)
    return found


@lru_cache(maxsize=4096)
def named_by(file: DiskFile) -> list[str]:
    """The other files that a model or an .mtl names, as it writes them."""
    suffix = suffix_of(file.name)
    if suffix in GLTF:
        return list(_report_on(file).named)
    if suffix == ".fbx":
        return sorted(set(_textures_in_fbx(file.data)))
    pattern = {".obj": _MTL_FILES, ".mtl": _MTL_TEXTURE}.get(suffix)
    return [each.decode(errors="replace") for each in pattern.findall(_enough_of(file))] if pattern else []


def _enough_of(file: DiskFile) -> bytes:
    """Of a large model or sky, only the start has anything to tell."""
    with file.path.open("rb") as opened:
        head = opened.read(_HEAD)
        if head.startswith(b"glTF"):
            return head + opened.read(min(int.from_bytes(head[12:16], "little"), file.size))
        is_binary = suffix_of(file.name) in (*SKIES, ".ktx2", ".stl", ".tga")
        return head if is_binary else head.removeprefix(BOM_UTF8) + opened.read()


def _textures_in_fbx(data: bytes) -> Iterator[str]:
    """Without their folders, which are those of the machine that it was made on."""
    for match in _FBX_TEXTURE.finditer(data):
        stem = re.split(rb'[\0-\x1f"/\\:]', data[max(match.start() - 200, 0) : match.start()])[-1]
        if stem:
            yield (stem + match[0]).decode(errors="replace")


@lru_cache(maxsize=4096)
def _report_on(file: DiskFile) -> Report:
    data, suffix = _enough_of(file), suffix_of(file.name)
    addons = (*LOADERS[suffix], *(["SkeletonUtils"] if suffix in MODELS else []))
    if data.startswith(b"version https://git-lfs"):
        return Report(problem="is only a Git LFS pointer. Fetch the file itself with `git lfs pull`.")
    if suffix in GLTF:
        report = _on_gltf(data, file.size)
        return report._replace(addons=addons + report.addons)
    if suffix == ".fbx" and any(suffix_of(name) == ".tga" for name in _textures_in_fbx(data)):
        addons += LOADERS[".tga"]
    return Report(addons, _problem_in(suffix, data, file.size))


def _problem_in(suffix: str, data: bytes, size: int) -> str:
    if suffix == ".fbx" and 0 < (version := _version_of_fbx(data)) < _OLDEST_FBX:
        return f"is FBX {version / 1000:.1f}, which is too old. Export it as FBX 2011 or later, or as glTF."
    match suffix:
        case ".fbx":
            is_whole = _version_of_fbx(data) > 0
        case ".obj":
            is_whole = re.search(rb"(?m)^[ \t]*v[ \t]", data) is not None
        case ".stl":
            triangles = int.from_bytes(data[80:84], "little")
            is_whole = b"endfacet" in data or 0 < triangles <= (size - 84) / 50
        case ".vox":
            is_whole = data[:8] in (b"VOX \x96\0\0\0", b"VOX \xc8\0\0\0") and b"XYZI" in data
        case _:
            is_whole = data.startswith({".hdr": b"#?", ".exr": b"v/1\x01"}.get(suffix, b""))
    if is_whole:
        return ""
    again = "Save it again" if suffix in SKIES else "Export it again"
    return f"is empty, cut short or not really {suffix[1:].upper()}. {again} from the program that made it."


def _version_of_fbx(data: bytes) -> int:
    if data.startswith(b"Kaydara FBX Binary"):
        return int.from_bytes(data[23:27], "little")
    stated = _FBX_VERSION.search(data)
    return int(stated[1]) if stated else 0


def _on_gltf(data: bytes, size: int) -> Report:
    if data.startswith(b"glTF") and int.from_bytes(data[8:12], "little") > size:
        return Report(problem="is cut short. Download or export it again.")
    try:
        gltf: dict[str, Any] = gltf_in(data)
        if data.startswith(b"glTF\x01") or str(gltf.get("asset", {}).get("version")).startswith("1"):
            return Report(problem="is glTF 1, and only glTF 2 loads. Export it again from its source as 2.0.")
        buffers, images = gltf.get("buffers", []), gltf.get("images", [])
        return Report(
            tuple(DECODERS[name] for name in gltf.get("extensionsUsed", ()) if name in DECODERS),
            _problem_in_gltf(gltf),
            _files_of([*buffers, *images]),
            _files_of([*buffers, *(images[number] for number in sorted(_images_shown(gltf)))]),
        )
    except (ValueError, struct.error, AttributeError, LookupError, TypeError, RecursionError):
        return Report(problem="is empty, damaged or not really glTF. Export it again as glTF 2.0.")


def _files_of(holders: list[dict[str, str]]) -> tuple[str, ...]:
    uris = (each.get("uri", "data:") for each in holders)
    return tuple(unquote(uri) for uri in uris if not uri.startswith("data:"))


def _images_shown(gltf: dict[str, Any]) -> set[int]:
    """Those of its meshes' materials. A texture's extension, such as WebP, comes before its own source."""
    worn = {part.get("material") for mesh in gltf.get("meshes", ()) for part in mesh["primitives"]}
    found = set()
    for material in (gltf["materials"][number] for number in worn - {None}):
        for key, slot in (material | material.get("pbrMetallicRoughness", {})).items():
            if key.endswith("Texture"):
                texture = gltf["textures"][slot["index"]]
                better = [each for name, each in texture.get("extensions", {}).items() if name in EXTENSIONS]
                found.add([*better, texture][0].get("source"))
    return found - {None}


def _problem_in_gltf(gltf: dict[str, Any]) -> str:
    for name in gltf.get("extensionsRequired", ()):
        if name == SPECULAR_GLOSSINESS:
            return (
                f"requires {name}, which Three.js lacks. Export it with metallic-roughness materials. "
                + HOW_TO_EXPORT
            )
        if name not in EXTENSIONS:
            return f"requires {name}, which Three.js lacks. Export it without that extension. {HOW_TO_EXPORT}"
    scenes = gltf.get("scenes")
    if not scenes or not scenes[gltf.get("scene", 0)].get("nodes"):
        lack = "an empty scene" if scenes else "no scene"
        return (
            f"has {lack}, so there is nothing to show. Export it with its objects in a scene. {HOW_TO_EXPORT}"
        )
    return ""
