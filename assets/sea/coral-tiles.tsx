<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coral" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="coral-tiles.png" width="256" height="160"/>
</tileset>
