from pydantic import Field

from greenroom_common import settings


class Settings(settings.Settings):
    resume_parsers: int = Field(2, ge=1, description="One user's resumes, adverts and lists read at once by a replica.")
    library_parsers: int = Field(1, ge=1, description="One user's library files read at once by a replica.")
    parser_memory_mb: int = Field(1536, ge=1, description="A parser that uses more is stopped.")
    resume_parse_seconds: float = Field(300, gt=0, description="The time allowed for a resume, advert or list.")
    # RabbitMQ takes a message back from its consumer after 30 minutes.
    library_parse_seconds: float = Field(1500, gt=0, le=1700, description="The time allowed for a library file.")
    parser_stuck_seconds: float = Field(15, gt=0, description="A job with no heartbeat for this long is restarted.")
    parser_min_free_memory_mb: int = Field(400, ge=0, description="With less memory free, no new file is started.")
    document_quota_mb: int = Field(2048, ge=1, description="What one user's files may take, with their text and index.")
    abandoned_upload_hours: float = Field(24, gt=0, description="An upload left this long is removed.")
    search_cache_mb: int = Field(256, ge=1, description="Memory for keyword indexes, and as much again for vectors.")
