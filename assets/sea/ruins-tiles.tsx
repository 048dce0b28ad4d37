<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ruins" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="ruins-tiles.png" width="256" height="176"/>
</tileset>
