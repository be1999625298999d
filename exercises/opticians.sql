CREATE TABLE Brand (BrandId int PRIMARY KEY, Brand text, Origin text, Established int);
CREATE TABLE Frame (FrameId int PRIMARY KEY, Name text, BrandId int REFERENCES Brand(BrandId), Material text, Colour text, Grams real, ListPrice real);
CREATE TABLE Client (ClientId int PRIMARY KEY, Name text, BirthYear int, LeftEye real, RightEye real, TotalSpent real, WearsContacts int);
CREATE TABLE Purchase (PurchaseId int PRIMARY KEY, ClientId int REFERENCES Client(ClientId), FrameId int REFERENCES Frame(FrameId), LensType text, PricePaid real, Month text);
INSERT INTO Brand VALUES (1,'Lucerna','Italy',1961),(2,'Kiri','Japan',1988),(3,'Ovalis','France',2010);
INSERT INTO Frame VALUES (1,'Scholar',1,'Acetate','Black',28,140),(2,'Feather',2,'Titanium','Silver',9,310),(3,'Riviera',1,'Steel','Gold',21,185),(4,'Pebble',2,'Acetate','Red',24,99);
INSERT INTO Client VALUES (1,'Hattie Lorne',1958,1.5,2,890,0),(2,'Marek Dunn',1990,-3,-2.5,420,1),(3,'Suki Farrant',2003,-1,-1,0,1);
INSERT INTO Purchase VALUES (1,1,2,'Varifocal',520,'March'),(2,1,1,'Reading',170,'June'),(3,2,1,'Tinted',210,'March');

-- ? Find the names of frames that have no purchase.
-- ? Which frames has nobody bought?
SELECT Name FROM Frame WHERE FrameId NOT IN (SELECT FrameId FROM Purchase);

-- ? What are the name and material of the frame with the fewest grams?
-- ? Which frame is lightest, and what is it made of?
SELECT Name, Material FROM Frame ORDER BY Grams LIMIT 1;

-- ? List the names of frames whose brand has origin Italy.
-- ? Which frames come from Italian labels?
SELECT T2.Name FROM Brand AS T1 JOIN Frame AS T2 ON T1.BrandId = T2.BrandId WHERE T1.Origin = 'Italy';

-- ? Give the total spent of the client named Marek Dunn.
-- ? How much has Marek Dunn spent in total?
SELECT TotalSpent FROM Client WHERE Name = 'Marek Dunn';

-- ? Show the average list price and maximum grams for each material.
-- ? What do frames cost on average and what does the heaviest weigh, per material?
SELECT avg(ListPrice), max(Grams), Material FROM Frame GROUP BY Material;

-- ? Which brands have both an Acetate frame and a Titanium frame?
-- ? Name the labels that make frames in acetate and in titanium alike.
SELECT T1.Brand FROM Brand AS T1 JOIN Frame AS T2 ON T1.BrandId = T2.BrandId WHERE T2.Material = 'Acetate' INTERSECT SELECT T1.Brand FROM Brand AS T1 JOIN Frame AS T2 ON T1.BrandId = T2.BrandId WHERE T2.Material = 'Titanium';

-- ? Return the names of clients who purchased a frame of the brand Kiri.
-- ? Who bought Kiri glasses?
SELECT T1.Name FROM Client AS T1 JOIN Purchase AS T2 ON T1.ClientId = T2.ClientId JOIN Frame AS T3 ON T2.FrameId = T3.FrameId JOIN Brand AS T4 ON T3.BrandId = T4.BrandId WHERE T4.Brand = 'Kiri';

-- ? Count the clients who wear contacts and have a birth year of 1990 or later.
-- ? How many contact lens wearers were born in or after 1990?
SELECT count(*) FROM Client WHERE WearsContacts = 1 AND BirthYear >= 1990;

-- ? Which month has the highest total price paid?
-- ? In what month were takings greatest?
SELECT Month FROM Purchase GROUP BY Month ORDER BY sum(PricePaid) DESC LIMIT 1;

-- ? Show the right eye, left eye and name of every client.
-- ? List the right and then left eye prescriptions, followed by whose they are.
SELECT RightEye, LeftEye, Name FROM Client;

-- ? Give the name and colour of the frame with the most purchases.
-- ? What is our best-selling frame, and what shade is it?
SELECT T1.Name, T1.Colour FROM Frame AS T1 JOIN Purchase AS T2 ON T1.FrameId = T2.FrameId GROUP BY T1.FrameId ORDER BY count(*) DESC LIMIT 1;

-- ? Which frames have fewer grams than the frame named Riviera?
-- ? What weighs less than the Riviera?
SELECT Name FROM Frame WHERE Grams < (SELECT Grams FROM Frame WHERE Name = 'Riviera');

-- ? List the names of frames with colour Black or Red and a list price under 150.
-- ? Which black or red frames sell for less than 150?
SELECT Name FROM Frame WHERE (Colour = 'Black' OR Colour = 'Red') AND ListPrice < 150;

-- ? For each purchase, show the client name, frame name and price paid.
-- ? Who bought which frame, and for how much?
SELECT T1.Name, T3.Name, T2.PricePaid FROM Client AS T1 JOIN Purchase AS T2 ON T1.ClientId = T2.ClientId JOIN Frame AS T3 ON T2.FrameId = T3.FrameId;

-- ? Find the lens types purchased in March but not in June.
-- ? What kinds of lens sold in March and had no sale in June?
SELECT LensType FROM Purchase WHERE Month = 'March' EXCEPT SELECT LensType FROM Purchase WHERE Month = 'June';

-- ? Show the materials used by exactly 2 frames.
-- ? What are precisely 2 of the frames made from?
SELECT Material FROM Frame GROUP BY Material HAVING count(*) = 2;

-- ? What is the average price paid by clients with a birth year before 1970?
-- ? How much do customers born before 1970 pay per purchase on average?
SELECT avg(T2.PricePaid) FROM Client AS T1 JOIN Purchase AS T2 ON T1.ClientId = T2.ClientId WHERE T1.BirthYear < 1970;

-- ? Which client has the smallest birth year?
-- ? Who is our oldest customer?
SELECT Name FROM Client ORDER BY BirthYear LIMIT 1;

-- ? How many brands have no frames?
-- ? Count the labels from which we list not a single frame.
SELECT count(*) FROM Brand WHERE BrandId NOT IN (SELECT BrandId FROM Frame);

-- ? Give each brand with the minimum list price of its frames.
-- ? For every label, what does its cheapest frame cost?
SELECT T1.Brand, min(T2.ListPrice) FROM Brand AS T1 JOIN Frame AS T2 ON T1.BrandId = T2.BrandId GROUP BY T1.BrandId;

-- ? List the brands whose origin is not Japan, in alphabetical order.
-- ? From A to Z, which labels are not Japanese?
SELECT Brand FROM Brand WHERE Origin != 'Japan' ORDER BY Brand;

-- ? For each lens type, count purchases with a price paid above 200.
-- ? By kind of lens, how many sales topped 200?
SELECT LensType, count(*) FROM Purchase WHERE PricePaid > 200 GROUP BY LensType;

-- ? Name the clients whose total spent is more than the average.
-- ? Which customers have laid out an above-average total?
SELECT Name FROM Client WHERE TotalSpent > (SELECT avg(TotalSpent) FROM Client);

-- ? Show the lens types purchased by the client Hattie Lorne.
-- ? What sort of lenses did Hattie Lorne buy?
SELECT T2.LensType FROM Client AS T1 JOIN Purchase AS T2 ON T1.ClientId = T2.ClientId WHERE T1.Name = 'Hattie Lorne';

-- ? Find the brands established after 2000 or having a frame with list price over 300.
-- ? Which labels were either founded after 2000 or offer something dearer than 300?
SELECT Brand FROM Brand WHERE Established > 2000 UNION SELECT T1.Brand FROM Brand AS T1 JOIN Frame AS T2 ON T1.BrandId = T2.BrandId WHERE T2.ListPrice > 300;

-- ? What are the list price, colour and name of the frames?
-- ? Cost, shade and model name of each frame.
SELECT ListPrice, Colour, Name FROM Frame;

-- ? List the names and birth years of clients with more than 1 purchase.
-- ? Who has bought more than 1 pair, and when were they born?
SELECT T1.Name, T1.BirthYear FROM Client AS T1 JOIN Purchase AS T2 ON T1.ClientId = T2.ClientId GROUP BY T1.ClientId HAVING count(*) > 1;

-- ? Which clients have a left eye value different from their right eye value?
-- ? Whose two eyes have unequal prescriptions?
SELECT Name FROM Client WHERE LeftEye != RightEye;

-- ? Return the client id with the fewest purchases among those in the purchase records.
-- ? Of the customers who bought something, who did so least often? Give the id.
SELECT ClientId FROM Purchase GROUP BY ClientId ORDER BY count(*) LIMIT 1;

-- ? Show the names of clients who never purchased a Titanium frame.
-- ? Who has not bought any glasses made of titanium?
SELECT Name FROM Client WHERE ClientId NOT IN (SELECT T1.ClientId FROM Purchase AS T1 JOIN Frame AS T2 ON T1.FrameId = T2.FrameId WHERE T2.Material = 'Titanium');

-- ? Count the frames of the brand Lucerna with grams above 25.
-- ? How many Lucerna frames are heavier than 25 g?
SELECT count(*) FROM Brand AS T1 JOIN Frame AS T2 ON T1.BrandId = T2.BrandId WHERE T1.Brand = 'Lucerna' AND T2.Grams > 25;

-- ? Give the names of frames purchased with both the Reading and the Tinted lens type.
-- ? Which frames have been sold with reading lenses and also with tinted ones?
SELECT T1.Name FROM Frame AS T1 JOIN Purchase AS T2 ON T1.FrameId = T2.FrameId WHERE T2.LensType = 'Reading' INTERSECT SELECT T1.Name FROM Frame AS T1 JOIN Purchase AS T2 ON T1.FrameId = T2.FrameId WHERE T2.LensType = 'Tinted';
