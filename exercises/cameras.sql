CREATE TABLE brand (Brand_ID int PRIMARY KEY, Brand text, Headquarters text, Founder text);
CREATE TABLE camera (Camera_ID int PRIMARY KEY, Name text, Brand_ID int REFERENCES brand(Brand_ID), Type text, Megapixels real, Weight int, Max_ISO int, Year int, Price real);
CREATE TABLE lens (Lens_ID int PRIMARY KEY, Name text, Brand_ID int REFERENCES brand(Brand_ID), Focal_Length int, Weight int, Stabilised text);
CREATE TABLE photo (Photo_ID int PRIMARY KEY, Title text, Camera_ID int REFERENCES camera(Camera_ID), Lens_ID int REFERENCES lens(Lens_ID), Photographer text, Genre text, Year int);
INSERT INTO brand VALUES (1,'Lumora','Osaka','Ken Ashiro'),(2,'Veltz','Jena','Greta Veltz'),(3,'Halcyra','Lund','Nils Orre');
INSERT INTO camera VALUES (1,'Swift',1,'Mirrorless',33,520,51200,2021,1800),(2,'Monolith',2,'DSLR',45,980,25600,2017,2900),(3,'Pocketta',1,'Compact',20,240,12800,2019,450);
INSERT INTO lens VALUES (1,'Vista Wide',1,24,310,'F'),(2,'Farsight',2,400,1650,'T'),(3,'Cameo',2,85,480,'T');
INSERT INTO photo VALUES (1,'Fog at Dawn',1,1,'Lena Quist','Landscape',2022),(2,'Kestrel',2,2,'Ravi Dunn','Wildlife',2020),(3,'The Baker',2,3,'Lena Quist','Portrait',2022);

-- ? Give the name and price of the camera with the lowest weight.
-- ? Which camera is lightest and what does it cost?
SELECT Name, Price FROM camera ORDER BY Weight LIMIT 1;

-- ? What is the max ISO of the camera named Swift?
-- ? How high does the ISO go on the Swift?
SELECT Max_ISO FROM camera WHERE Name = 'Swift';

-- ? Which brands have both cameras and lenses?
-- ? Who makes lenses in addition to cameras?
SELECT T1.Brand FROM brand AS T1 JOIN camera AS T2 ON T1.Brand_ID = T2.Brand_ID INTERSECT SELECT T1.Brand FROM brand AS T1 JOIN lens AS T2 ON T1.Brand_ID = T2.Brand_ID;

-- ? List the titles of photos taken with a camera of the brand Veltz.
-- ? Which pictures were shot on a Veltz camera?
SELECT T1.Title FROM photo AS T1 JOIN camera AS T2 ON T1.Camera_ID = T2.Camera_ID JOIN brand AS T3 ON T2.Brand_ID = T3.Brand_ID WHERE T3.Brand = 'Veltz';

-- ? Find the photographer with the most photos.
-- ? Who took the largest number of pictures?
SELECT Photographer FROM photo GROUP BY Photographer ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of lenses with a weight greater than that of every camera.
-- ? Which lenses are heavier than the heaviest camera?
SELECT Name FROM lens WHERE Weight > (SELECT max(Weight) FROM camera);

-- ? What is the average weight of lenses of the brand Veltz?
-- ? How heavy is a Veltz lens on average?
SELECT avg(T1.Weight) FROM lens AS T1 JOIN brand AS T2 ON T1.Brand_ID = T2.Brand_ID WHERE T2.Brand = 'Veltz';

-- ? List the founder, headquarters and brand for all brands.
-- ? Who started each company, where is it based, and what is it called?
SELECT Founder, Headquarters, Brand FROM brand;

-- ? Show each camera type with its lowest price.
-- ? For every kind of camera, how much is the cheapest?
SELECT Type, min(Price) FROM camera GROUP BY Type;

-- ? Count the stabilised lenses with a focal length over 100.
-- ? How many lenses longer than 100 mm come with stabilisation?
SELECT count(*) FROM lens WHERE Stabilised = 'T' AND Focal_Length > 100;

-- ? Give the camera name and lens name of the photo titled Kestrel.
-- ? With what camera and what lens was Kestrel shot?
SELECT T2.Name, T3.Name FROM photo AS T1 JOIN camera AS T2 ON T1.Camera_ID = T2.Camera_ID JOIN lens AS T3 ON T1.Lens_ID = T3.Lens_ID WHERE T1.Title = 'Kestrel';

-- ? Find the name and year of cameras that have no photos.
-- ? Which cameras were never used for a picture, and when did they come out?
SELECT Name, Year FROM camera WHERE Camera_ID NOT IN (SELECT Camera_ID FROM photo);

-- ? Which photographers have Landscape photos but no Wildlife photos?
-- ? Who shoots landscapes and never wildlife?
SELECT Photographer FROM photo WHERE Genre = 'Landscape' EXCEPT SELECT Photographer FROM photo WHERE Genre = 'Wildlife';

-- ? List the names of cameras from the year 2019 or later with at least 30 megapixels.
-- ? What cameras released from 2019 onward have a resolution of 30 MP or more?
SELECT Name FROM camera WHERE Year >= 2019 AND Megapixels >= 30;

-- ? Show the brand and headquarters of the brand with the most lenses.
-- ? Which maker has the biggest lens range, and where is its head office?
SELECT T1.Brand, T1.Headquarters FROM brand AS T1 JOIN lens AS T2 ON T1.Brand_ID = T2.Brand_ID GROUP BY T1.Brand_ID ORDER BY count(*) DESC LIMIT 1;

-- ? How many photos of the year 2022 are there in each genre?
-- ? Count the pictures taken in 2022 by genre.
SELECT count(*), Genre FROM photo WHERE Year = 2022 GROUP BY Genre;

-- ? Find the titles of photos whose camera has a year before 2018.
-- ? Which pictures were taken with a camera released earlier than 2018?
SELECT T1.Title FROM photo AS T1 JOIN camera AS T2 ON T1.Camera_ID = T2.Camera_ID WHERE T2.Year < 2018;

-- ? Return the titles of photos by the same photographer as the photo The Baker.
-- ? List all the pictures of whoever shot The Baker.
SELECT Title FROM photo WHERE Photographer = (SELECT Photographer FROM photo WHERE Title = 'The Baker');

-- ? Give the average megapixels and the maximum price of cameras whose type is not Compact.
-- ? Compacts aside, what is the mean resolution of cameras and the top price?
SELECT avg(Megapixels), max(Price) FROM camera WHERE Type != 'Compact';

-- ? Which brand ids have an average camera price under 1500?
-- ? Give the ids of makers whose cameras cost less than 1500 on average.
SELECT Brand_ID FROM camera GROUP BY Brand_ID HAVING avg(Price) < 1500;

-- ? For each camera, list its name and the number of photos.
-- ? Show the cameras by name and how many shots were taken with each.
SELECT T1.Name, count(*) FROM camera AS T1 JOIN photo AS T2 ON T1.Camera_ID = T2.Camera_ID GROUP BY T1.Camera_ID;

-- ? List the names of cameras and lenses with a weight below 500.
-- ? What gear, whether camera or lens, is lighter than 500 grams?
SELECT Name FROM camera WHERE Weight < 500 UNION SELECT Name FROM lens WHERE Weight < 500;

-- ? Show year, photographer and title of every photo.
-- ? When and by whom was each picture taken, and what is it called?
SELECT Year, Photographer, Title FROM photo;

-- ? Who is the photographer of the photo whose lens has the greatest focal length?
-- ? Who took the shot made with the longest lens?
SELECT T1.Photographer FROM photo AS T1 JOIN lens AS T2 ON T1.Lens_ID = T2.Lens_ID ORDER BY T2.Focal_Length DESC LIMIT 1;

-- ? How many brands have no Mirrorless camera?
-- ? Count the makers that sell nothing mirrorless.
SELECT count(*) FROM brand WHERE Brand_ID NOT IN (SELECT Brand_ID FROM camera WHERE Type = 'Mirrorless');

-- ? Find the titles and photographers of photos with Dawn in the title.
-- ? Which pictures mention "dawn" in their name, and who shot them?
SELECT Title, Photographer FROM photo WHERE Title LIKE '%Dawn%';

-- ? List the photographers who have photos in more than 1 different genre.
-- ? Who works in over one distinct genre?
SELECT Photographer FROM photo GROUP BY Photographer HAVING count(DISTINCT Genre) > 1;

-- ? Give the distinct camera types in photos by Lena Quist.
-- ? What different kinds of camera has Lena Quist used?
SELECT DISTINCT T1.Type FROM camera AS T1 JOIN photo AS T2 ON T1.Camera_ID = T2.Camera_ID WHERE T2.Photographer = 'Lena Quist';

-- ? Show the names of the top 2 cameras by price.
-- ? Which are the two most expensive cameras?
SELECT Name FROM camera ORDER BY Price DESC LIMIT 2;

-- ? What are the names of lenses that are in no Portrait photo?
-- ? Which lenses have never been used for a portrait?
SELECT Name FROM lens EXCEPT SELECT T1.Name FROM lens AS T1 JOIN photo AS T2 ON T1.Lens_ID = T2.Lens_ID WHERE T2.Genre = 'Portrait';

-- ? Count the cameras whose megapixels exceed the average.
-- ? How many cameras have an above-average resolution?
SELECT count(*) FROM camera WHERE Megapixels > (SELECT avg(Megapixels) FROM camera);

-- ? Find the founders of brands with at least 2 cameras.
-- ? Who set up the companies that offer two or more cameras?
SELECT T1.Founder FROM brand AS T1 JOIN camera AS T2 ON T1.Brand_ID = T2.Brand_ID GROUP BY T1.Brand_ID HAVING count(*) >= 2;
