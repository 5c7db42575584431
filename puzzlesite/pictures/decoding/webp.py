"""WebP. Pillow holds four whole copies of one, but the libwebp that comes with it can scale as it decodes.

The structures are those of libwebp's decode.h. It refuses them if their version is no longer its own.
"""

import ctypes
from ctypes import c_int, c_size_t, c_void_p
from functools import cache
from typing import IO

from PIL import Image, _webp
from PIL.WebPImagePlugin import WebPImageFile

from puzzlesite.pictures.decoding.scaling import fitted, require_room, scaled_down, strips_of

_ABI_VERSION = 0x0209
_PREMULTIPLIED_RGBA = 7
_LOSSLESS = 2
_FILE_AND_SCALING_MEMORY = 37_000_000


class _Features(ctypes.Structure):
    _fields_ = [
        *((name, c_int) for name in ("width", "height", "has_alpha", "has_animation", "format")),
        ("pad", c_int * 5),
    ]


class _Buffer(ctypes.Structure):
    _fields_ = [
        *((name, c_int) for name in ("colorspace", "width", "height", "is_external_memory")),
        ("rgba", c_void_p),
        ("stride", c_int),
        ("size", c_size_t),
        # The three above share their place with a longer description of YUV planes. This is the rest of it.
        ("yuv_pointer", c_void_p),
        ("yuv_strides", c_int * 4),
        ("yuv_sizes", c_size_t * 4),
        ("pad", c_int * 4),
        ("private_memory", c_void_p),
    ]


class _Options(ctypes.Structure):
    _fields_ = [
        ("filtering_and_cropping", c_int * 7),
        *((name, c_int) for name in ("use_scaling", "scaled_width", "scaled_height")),
        ("threads_dithering_and_pad", c_int * 9),
    ]


class _Config(ctypes.Structure):
    _fields_ = [("input", _Features), ("output", _Buffer), ("options", _Options)]


def small_copy(image: WebPImageFile, file: IO[bytes], side: int) -> Image.Image:
    file.seek(0)
    data, config, library = file.read(), _Config(), libwebp()
    if library:
        library.WebPGetFeaturesInternal(data, c_size_t(len(data)), ctypes.byref(config.input), _ABI_VERSION)
    if not library or config.input.has_animation:
        require_room(image.size, 16, _FILE_AND_SCALING_MEMORY)
        return scaled_down(strips_of(image, side), image.size, side)
    # Lossless pixels can repeat any earlier ones, so all are kept. Transparency is a lossless picture too.
    if config.input.format == _LOSSLESS:
        require_room(image.size, 4, _FILE_AND_SCALING_MEMORY)
    elif config.input.has_alpha:
        require_room(image.size, 5, _FILE_AND_SCALING_MEMORY)
    size = fitted(image.size, 2 * side)
    pixels = ctypes.create_string_buffer(4 * size[0] * size[1])
    config.options.use_scaling = size != image.size
    config.options.scaled_width, config.options.scaled_height = size
    config.output.colorspace, config.output.is_external_memory = _PREMULTIPLIED_RGBA, True
    config.output.rgba, config.output.stride = ctypes.addressof(pixels), 4 * size[0]
    config.output.size = len(pixels)
    if status := library.WebPDecode(data, c_size_t(len(data)), ctypes.byref(config)):
        raise ValueError(f"libwebp's status is {status}")
    return Image.frombytes("RGBa", size, pixels.raw).resize(fitted(image.size, side)).convert("RGBA")


@cache
def libwebp() -> ctypes.CDLL | None:
    """None on Windows, where Pillow has it built in and out of reach."""
    try:
        library = ctypes.CDLL(_webp.__file__)
        return library if library.WebPInitDecoderConfigInternal(ctypes.byref(_Config()), _ABI_VERSION) else None
    except (OSError, AttributeError):
        return None
