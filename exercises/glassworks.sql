CREATE TABLE Workshop (Id int PRIMARY KEY, Workshop text, Town text, Num_Furnaces int, Established int);
CREATE TABLE Blower (Id int PRIMARY KEY, Name text, Age int, Workshop int REFERENCES Workshop(Id), Master int REFERENCES Blower(Id));
CREATE TABLE Recipe (Code text PRIMARY KEY, Name text, Colour text, Melt_Temp int, Leaded int);
CREATE TABLE Piece (PieceNo int PRIMARY KEY, Title text, Form text, Creator int REFERENCES Blower(Id), Glass text REFERENCES Recipe(Code), Height_cm real, Asking_Price real, Year_Made int);
CREATE TABLE Sale (Piece int REFERENCES Piece(PieceNo), Buyer text, Price_Paid real, Channel text);
INSERT INTO Workshop VALUES (1,'Emberhouse','Selby',3,1921),(2,'Clearwater','Arlon',1,2003);
INSERT INTO Blower VALUES (1,'Livia Storn',58,1,NULL),(2,'Nico Aldane',27,2,1);
INSERT INTO Recipe VALUES ('R1','Deep Cobalt','Blue',1450,0),('R2','Ruby Crystal','Red',1200,1);
INSERT INTO Piece VALUES (1,'Winter Tide','Vase',1,'R1',42,900,2018),(2,'Small Flame','Bowl',2,'R2',11,150,2022);
INSERT INTO Sale VALUES (1,'Orla Finch',820,'Gallery'),(2,'Sam Yelland',160,'Online');

-- ? Show the titles and asking prices of the pieces that have no sale.
-- ? Which works remain unsold, and how much is asked for them?
SELECT Title, Asking_Price FROM Piece WHERE PieceNo NOT IN (SELECT Piece FROM Sale);

-- ? What are the names of the blowers who created a vase in blue glass?
-- ? Who has made a vase whose colour is blue?
SELECT T1.Name FROM Blower AS T1 JOIN Piece AS T2 ON T1.Id = T2.Creator JOIN Recipe AS T3 ON T2.Glass = T3.Code WHERE T2.Form = 'Vase' AND T3.Colour = 'Blue';

-- ? Which workshop has the most furnaces? Give its name and town.
-- ? What is the name of the studio with the largest number of furnaces, and where is it?
SELECT Workshop, Town FROM Workshop ORDER BY Num_Furnaces DESC LIMIT 1;

-- ? Which workshop has the most blowers? Give its name and year established.
-- ? Name the studio where the largest number of glassblowers work, and say when it was founded.
SELECT T1.Workshop, T1.Established FROM Workshop AS T1 JOIN Blower AS T2 ON T1.Id = T2.Workshop GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the total price paid for pieces from the Emberhouse workshop.
-- ? How much did buyers spend in all on works by the people of "Emberhouse"?
SELECT sum(T1.Price_Paid) FROM Sale AS T1 JOIN Piece AS T2 ON T1.Piece = T2.PieceNo JOIN Blower AS T3 ON T2.Creator = T3.Id JOIN Workshop AS T4 ON T3.Workshop = T4.Id WHERE T4.Workshop = 'Emberhouse';

-- ? What are the name and age of the master of Nico Aldane?
-- ? Who trains Nico Aldane, and how old is that person?
SELECT T2.Name, T2.Age FROM Blower AS T1 JOIN Blower AS T2 ON T1.Master = T2.Id WHERE T1.Name = 'Nico Aldane';

-- ? List the titles and buyers of pieces whose price paid is lower than the asking price.
-- ? Which works sold for less than was asked, and to whom?
SELECT T1.Title, T2.Buyer FROM Piece AS T1 JOIN Sale AS T2 ON T1.PieceNo = T2.Piece WHERE T2.Price_Paid < T1.Asking_Price;

-- ? Give the names of blowers who made both a vase and a bowl.
-- ? Which craftspeople have a work in the form "Vase" and another in the form "Bowl"?
SELECT T1.Name FROM Blower AS T1 JOIN Piece AS T2 ON T1.Id = T2.Creator WHERE T2.Form = 'Vase' INTERSECT SELECT T1.Name FROM Blower AS T1 JOIN Piece AS T2 ON T1.Id = T2.Creator WHERE T2.Form = 'Bowl';

-- ? For each recipe, show its name and the number of pieces made after 2019.
-- ? List the glass recipes by name, with how many works later than 2019 use each.
SELECT T1.Name, count(*) FROM Recipe AS T1 JOIN Piece AS T2 ON T1.Code = T2.Glass WHERE T2.Year_Made > 2019 GROUP BY T1.Code;

-- ? What is the average height of the pieces made of leaded glass?
-- ? How tall on average are the works whose recipe is leaded?
SELECT avg(T1.Height_cm) FROM Piece AS T1 JOIN Recipe AS T2 ON T1.Glass = T2.Code WHERE T2.Leaded = 1;

-- ? Find the title and creator's name of the bowl with the highest asking price.
-- ? Which bowl is offered at the greatest price, and who made it?
SELECT T1.Title, T2.Name FROM Piece AS T1 JOIN Blower AS T2 ON T1.Creator = T2.Id WHERE T1.Form = 'Bowl' ORDER BY T1.Asking_Price DESC LIMIT 1;

-- ? Which blowers never used a red recipe?
-- ? Name the craftspeople who have no work in red glass.
SELECT Name FROM Blower WHERE Id NOT IN (SELECT T1.Creator FROM Piece AS T1 JOIN Recipe AS T2 ON T1.Glass = T2.Code WHERE T2.Colour = 'Red');

-- ? How many buyers have at least 2 online sales?
-- ? Count the customers who bought online 2 or more times.
SELECT count(*) FROM (SELECT Buyer FROM Sale WHERE Channel = 'Online' GROUP BY Buyer HAVING count(*) >= 2);

-- ? Show the names of recipes with a melt temperature above the average of leaded recipes.
-- ? Which glasses melt hotter than the leaded ones do on average?
SELECT Name FROM Recipe WHERE Melt_Temp > (SELECT avg(Melt_Temp) FROM Recipe WHERE Leaded = 1);

-- ? What are the different colours of the pieces bought by Orla Finch?
-- ? Orla Finch purchased some works. In which distinct colours are they?
SELECT DISTINCT T1.Colour FROM Recipe AS T1 JOIN Piece AS T2 ON T1.Code = T2.Glass JOIN Sale AS T3 ON T2.PieceNo = T3.Piece WHERE T3.Buyer = 'Orla Finch';

-- ? List the workshops whose blowers have an average age between 25 and 40.
-- ? In which studios are the craftspeople from 25 to 40 years old on average? Give the names.
SELECT T1.Workshop FROM Workshop AS T1 JOIN Blower AS T2 ON T1.Id = T2.Workshop GROUP BY T1.Id HAVING avg(T2.Age) BETWEEN 25 AND 40;

-- ? Give the ids and names of the three blowers with the highest total price paid.
-- ? Which three craftspeople earned most from sales of their works? Show ids and names.
SELECT T1.Id, T1.Name FROM Blower AS T1 JOIN Piece AS T2 ON T1.Id = T2.Creator JOIN Sale AS T3 ON T2.PieceNo = T3.Piece GROUP BY T1.Id ORDER BY sum(T3.Price_Paid) DESC LIMIT 3;

-- ? Which towns have a blower over 50 but no blower under 30?
-- ? Find the towns where some glassblower is older than 50 and none is younger than 30.
SELECT T1.Town FROM Workshop AS T1 JOIN Blower AS T2 ON T1.Id = T2.Workshop WHERE T2.Age > 50 EXCEPT SELECT T1.Town FROM Workshop AS T1 JOIN Blower AS T2 ON T1.Id = T2.Workshop WHERE T2.Age < 30;

-- ? Show the year made and recipe name of pieces with 'Tide' in the title.
-- ? For works whose title includes Tide, when were they made and from which glass?
SELECT T1.Year_Made, T2.Name FROM Piece AS T1 JOIN Recipe AS T2 ON T1.Glass = T2.Code WHERE T1.Title LIKE '%Tide%';

-- ? What is the code of the recipe used by the most pieces?
-- ? Which glass is the most common among the works? Give just its code.
SELECT Glass FROM Piece GROUP BY Glass ORDER BY count(*) DESC LIMIT 1;

-- ? List the blower names and their workshop names in descending order of age.
-- ? From oldest to youngest, show each glassblower and the studio where they work.
SELECT T1.Name, T2.Workshop FROM Blower AS T1 JOIN Workshop AS T2 ON T1.Workshop = T2.Id ORDER BY T1.Age DESC;

-- ? Find the names of blowers older than 55 or with more than ten pieces.
-- ? Who is either above the age of 55 or has created over ten works?
SELECT Name FROM Blower WHERE Age > 55 UNION SELECT T1.Name FROM Blower AS T1 JOIN Piece AS T2 ON T1.Id = T2.Creator GROUP BY T1.Id HAVING count(*) > 10;

-- ? For each form, what is the maximum price paid in gallery sales?
-- ? Show each shape of work and the most that one fetched through a gallery.
SELECT T1.Form, max(T2.Price_Paid) FROM Piece AS T1 JOIN Sale AS T2 ON T1.PieceNo = T2.Piece WHERE T2.Channel = 'Gallery' GROUP BY T1.Form;

-- ? How many pieces were created by blowers from workshops in Arlon?
-- ? Count the works whose maker belongs to a studio located in "Arlon".
SELECT count(*) FROM Piece AS T1 JOIN Blower AS T2 ON T1.Creator = T2.Id JOIN Workshop AS T3 ON T2.Workshop = T3.Id WHERE T3.Town = 'Arlon';

-- ? What are the titles of the pieces that are vases over 40 cm or have an asking price under 200?
-- ? Which works are either a vase taller than 40 or offered for less than 200?
SELECT Title FROM Piece WHERE Form = 'Vase' AND Height_cm > 40 OR Asking_Price < 200;

-- ? Give the title and asking price minus price paid for each online sale.
-- ? For works sold online, show the name and the difference between the price asked and the price received.
SELECT T1.Title, T1.Asking_Price - T2.Price_Paid FROM Piece AS T1 JOIN Sale AS T2 ON T1.PieceNo = T2.Piece WHERE T2.Channel = 'Online';

-- ? Find the average age of the blowers who have created no piece.
-- ? How old on average are the craftspeople without any work?
SELECT avg(Age) FROM Blower WHERE Id NOT IN (SELECT Creator FROM Piece);

-- ? Who is the youngest blower in the Clearwater workshop?
-- ? Give the name of the person with the lowest age among those working at Clearwater.
SELECT T1.Name FROM Blower AS T1 JOIN Workshop AS T2 ON T1.Workshop = T2.Id WHERE T2.Workshop = 'Clearwater' ORDER BY T1.Age LIMIT 1;

-- ? Show the name, colour and melt temperature of recipes used in at least 4 pieces.
-- ? Which glasses went into 4 or more works? List the name, the colour and the melting point.
SELECT T1.Name, T1.Colour, T1.Melt_Temp FROM Recipe AS T1 JOIN Piece AS T2 ON T1.Code = T2.Glass GROUP BY T1.Code HAVING count(*) >= 4;

-- ? What is the total number of furnaces in workshops established before 1950?
-- ? How many furnaces do the studios founded earlier than 1950 have?
SELECT sum(Num_Furnaces) FROM Workshop WHERE Established < 1950;

-- ? List the buyers and channels of the sales of pieces by Livia Storn.
-- ? Who bought Livia Storn's works, and through which outlet?
SELECT T1.Buyer, T1.Channel FROM Sale AS T1 JOIN Piece AS T2 ON T1.Piece = T2.PieceNo JOIN Blower AS T3 ON T2.Creator = T3.Id WHERE T3.Name = 'Livia Storn';

-- ? Which pieces have a height greater than all pieces of Nico Aldane?
-- ? Give the titles of the works taller than everything that Nico Aldane made.
SELECT Title FROM Piece WHERE Height_cm > (SELECT max(T1.Height_cm) FROM Piece AS T1 JOIN Blower AS T2 ON T1.Creator = T2.Id WHERE T2.Name = 'Nico Aldane');
